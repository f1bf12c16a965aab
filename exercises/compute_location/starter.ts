function compute_location(row: number, col: number) {
  // Return the index of the square in this row and column.
}
