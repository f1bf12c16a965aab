function has_valid_moves(board: string[][], color: string): boolean {
  // You can call is_valid_move(board, color, row, col).
  return false; // Replace this line.
}
