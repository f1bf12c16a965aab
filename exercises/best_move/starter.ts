function best_move(board: string[][], view: string): [number, number] {
  // Return a pair: [row, col].
  return [-1, -1]; // Replace this line.
}
