const BLACK = "●";
const WHITE = "○";
const EMPTY = "・";
const DIRECTIONS: Record<string, [number, number]> = {
  ul: [-1, -1],
  up: [0, -1],
  ur: [1, -1],
  lt: [-1, 0],
  rt: [1, 0],
  dl: [-1, 1],
  dn: [0, 1],
  dr: [1, 1],
};

class Othello {
  // List cells, turn, opponent and directions here.

  constructor() {
    // Set up the board.
  }

  cell(x: number, y: number) {
    // Return what is in this square.
  }

  switch_turn() {
    // Swap turn and opponent.
  }
}
