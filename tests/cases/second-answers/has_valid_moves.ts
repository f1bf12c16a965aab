const hasValidMoves = (board: string[][], color: string) =>
  board.some((line, row) => line.some((_, col) => isValidMove(board, color, row, col)));
