function print_internal_row(row: number) {
  // Print the three squares of this row on one line.
}

function print_internal_board() {
  // Print all three rows.
}
