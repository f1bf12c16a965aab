function bestMove(board: string[][], view: string) {
  const promised = value(board, view);
  return [8, 7, 6, 5, 4, 3, 2, 1, 0]
    .map((spot) => [Math.floor(spot / 3), spot % 3])
    .find(([r, c]) => !board[r][c] && value(move(board, r, c, view), otherPlayer(view)) === promised);
}
