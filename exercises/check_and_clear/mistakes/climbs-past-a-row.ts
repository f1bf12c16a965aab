// When two full rows touch, the upper one survives. It drops into the place that you have just cleared.
// Does your loop ever look at that place again?
function check_and_clear(board: string[][]): void {
  const width = board[0].length;
  for (let i = board.length - 1; i >= 0; i--) {
    if (check_row_complete(board[i])) {
      board.splice(i, 1);
      board.unshift(Array(width).fill(""));
    }
  }
  for (const row of board) {
    console.log(row.map((square) => square || "_").join(""));
  }
}
