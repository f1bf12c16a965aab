export const BLACK = "●";
export const WHITE = "○";
export const EMPTY = "・";

export const STEPS = {
  ul: [-1, -1],
  up: [0, -1],
  ur: [1, -1],
  lt: [-1, 0],
  rt: [1, 0],
  dl: [-1, 1],
  dn: [0, 1],
  dr: [1, 1],
};

/** A flat Othello board with discs at these indexes. */
export function cellsWith(black: number[], white: number[]): string[] {
  const cells = Array(64).fill(EMPTY);
  for (const index of black) cells[index] = BLACK;
  for (const index of white) cells[index] = WHITE;
  return cells;
}

export const startingCells = () => cellsWith([28, 35], [27, 36]);
