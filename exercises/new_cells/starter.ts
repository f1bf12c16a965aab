const BLACK = "●";
const WHITE = "○";
const EMPTY = "・";

function new_cells() {
  // Return a new board, ready for the first move.
}
