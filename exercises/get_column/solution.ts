function get_column(board: string[][], col: number): string[] {
  const column = [];
  for (const row of board) {
    column.push(row[col]);
  }
  return column;
}
