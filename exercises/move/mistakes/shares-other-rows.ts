// The old board is safe for now, but the two boards still share a row.
// A later move in that row would show on both. How many rows need copying?
function move(board: string[][], row: number, col: number, player: string): string[][] {
  const new_board = [...board];
  new_board[row] = [...board[row]];
  new_board[row][col] = player;
  return new_board;
}
