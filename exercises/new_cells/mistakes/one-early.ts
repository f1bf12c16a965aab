// All four discs are one square too far to the left.
// The numbers in the task are already indexes, counted from 0.
const BLACK = "●";
const WHITE = "○";
const EMPTY = "・";

function new_cells(): string[] {
  const cells = Array(64).fill(EMPTY);
  cells[26] = WHITE;
  cells[27] = BLACK;
  cells[34] = BLACK;
  cells[35] = WHITE;
  return cells;
}
