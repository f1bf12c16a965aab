// Your list holds only the board that you were given. What happens to the list that each recursive call
// returns? Joining two lists makes a new one, which is lost unless you store it.
function collect_reachable(board: string[][], player: string): string[][][] {
  const boards = [board];
  if (is_winner(board, "X") || is_winner(board, "O") || is_board_full(board)) {
    return boards;
  }
  for (let row = 0; row < 3; row++) {
    for (let col = 0; col < 3; col++) {
      if (board[row][col] === "") {
        boards.concat(collect_reachable(move(board, row, col, player), other_player(player)));
      }
    }
  }
  return boards;
}
