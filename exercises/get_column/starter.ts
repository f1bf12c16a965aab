function get_column(board: string[][], col: number) {
  // Collect one item from each row.
}
