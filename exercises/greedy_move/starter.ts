function greedy_move(board: string[][], color: string): [number, number] {
  // Return a pair: [row, col].
  return [-1, -1]; // Replace this line.
}
