function check_row_complete(row: string[]): boolean {
  // An empty cell is "".
  return false; // Replace this line.
}
