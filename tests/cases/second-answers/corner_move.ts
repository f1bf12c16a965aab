const cornerMove = (board: string[][], color: string) =>
  [[7, 7], [7, 0], [0, 7], [0, 0]].find(([row, col]) => isValidMove(board, color, row, col)) ??
  greedyMove(board, color);
