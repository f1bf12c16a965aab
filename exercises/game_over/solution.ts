function all_three(a: string, b: string, c: string, player: string): boolean {
  return a === player && b === player && c === player;
}

function is_winner(board: string[][], player: string): boolean {
  for (let i = 0; i < 3; i++) {
    const row = all_three(board[i][0], board[i][1], board[i][2], player);
    const column = all_three(board[0][i], board[1][i], board[2][i], player);
    if (row || column) {
      return true;
    }
  }
  const falling = all_three(board[0][0], board[1][1], board[2][2], player);
  const rising = all_three(board[2][0], board[1][1], board[0][2], player);
  return falling || rising;
}

function is_board_full(board: string[][]): boolean {
  for (const row of board) {
    if (row.includes("")) {
      return false;
    }
  }
  return true;
}
