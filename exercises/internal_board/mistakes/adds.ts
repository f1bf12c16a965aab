// The top row reads correctly, but lower rows read the wrong squares, as if one step down were one place along the list.
// You already have a helper that finds the right index.
const EMPTY = ".";
const internal_board: string[] = Array(9).fill(EMPTY);

function insert_internal_letter(row: number, col: number, letter: string) {
  const spot = compute_location(row, col);
  internal_board[spot] = letter;
}

function get_internal_spot(row: number, col: number): string {
  return internal_board[row + col];
}

function clear_internal_board() {
  for (let spot = 0; spot < 9; spot++) {
    internal_board[spot] = EMPTY;
  }
}
