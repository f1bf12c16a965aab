// Your function says `"N"` even when the top row is all X, so its test for a line never comes out true.
// Try that test by itself on one winning row. Does `check_bunch_match` give the same answer?
function get_ttt_winner(board: string[][]): string {
  for (const mark of ["X", "O"]) {
    for (let i = 0; i < 3; i++) {
      const column = [board[0][i], board[1][i], board[2][i]];
      const line = [mark, mark, mark];
      if (board[i] === line || column === line) {
        return mark;
      }
    }
  }
  return "N";
}
