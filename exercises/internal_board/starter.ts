const EMPTY = ".";
const internal_board: string[] = Array(9).fill(EMPTY);

function insert_internal_letter(row: number, col: number, letter: string) {
  const spot = compute_location(row, col);
  internal_board[spot] = letter;
}

function get_internal_spot(row: number, col: number) {
  // Return what is in this square.
}

function clear_internal_board() {
  for (let spot = 0; spot < 9; spot++) {
    internal_board[spot] = EMPTY;
  }
}
