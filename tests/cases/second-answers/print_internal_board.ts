function print_internal_row(row: number) {
  console.log(internal_board[row].map((square) => square || ".").join(" "));
}

function print_internal_board() {
  internal_board.forEach((_, row) => print_internal_row(row));
}
