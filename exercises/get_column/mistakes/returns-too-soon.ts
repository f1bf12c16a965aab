// Your list holds only the top item. `return` ends the function at once, even in the middle of a loop.
// Has every row had its turn by the time you return?
function get_column(board: string[][], col: number) {
  const column = [];
  for (const row of board) {
    column.push(row[col]);
    return column;
  }
}
