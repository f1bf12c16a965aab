function collect_reachable(board: string[][], player: string): string[][][] {
  if (is_winner(board, "X") || is_winner(board, "O") || is_board_full(board)) {
    return [board];
  }
  let boards = [board];
  for (let row = 0; row < 3; row++) {
    for (let col = 0; col < 3; col++) {
      if (board[row][col] === "") {
        const child = move(board, row, col, player);
        boards = boards.concat(collect_reachable(child, other_player(player)));
      }
    }
  }
  return boards;
}
