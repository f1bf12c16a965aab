function to_letters(board: number[][]) {
  // Build a new grid of letters, and return it.
}
