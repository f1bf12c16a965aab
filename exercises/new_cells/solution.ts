const BLACK = "●";
const WHITE = "○";
const EMPTY = "・";

function new_cells(): string[] {
  const cells = Array(64).fill(EMPTY);
  cells[27] = WHITE;
  cells[28] = BLACK;
  cells[35] = BLACK;
  cells[36] = WHITE;
  return cells;
}
