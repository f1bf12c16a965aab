// You go down as many rows as the grid has columns. That works only on a square grid.
// Which is the height: the length of the grid, or the length of one row?
function get_column(board: string[][], col: number): string[] {
  const column = [];
  for (let row = 0; row < board[0].length; row++) {
    column.push(board[row][col]);
  }
  return column;
}
