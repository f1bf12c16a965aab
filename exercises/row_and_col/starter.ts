function row_and_col(spot: number) {
  // Return a pair: the row, then the column.
}
