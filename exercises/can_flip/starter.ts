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

function on_board(x: number, y: number): boolean {
  return x >= 0 && x < 8 && y >= 0 && y < 8;
}

function can_flip(cells: string[], x: number, y: number, turn: string): boolean {
  // The square (x, y) is cells[y * 8 + x].
  return false; // Replace this line.
}
