function has_valid_moves(board: string[][], color: string): boolean {
  for (let row = 0; row < 8; row++) {
    for (let col = 0; col < 8; col++) {
      if (is_valid_move(board, color, row, col)) {
        return true;
      }
    }
  }
  return false;
}
