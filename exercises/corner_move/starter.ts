function corner_move(board: string[][], color: string): [number, number] {
  // Return a pair: [row, col]. You can call greedy_move(board, color).
  return [-1, -1]; // Replace this line.
}
