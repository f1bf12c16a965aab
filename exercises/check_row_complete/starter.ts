function check_row_complete(row: string[]): boolean {
  // An empty square is "".
  return false; // Replace this line.
}
