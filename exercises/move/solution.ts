function move(board: string[][], row: number, col: number, player: string): string[][] {
  const new_board = board.map((old_row) => [...old_row]);
  new_board[row][col] = player;
  return new_board;
}
