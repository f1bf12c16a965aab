// Your answer depends on the first cell alone. One block does not make a row full.
// When is the earliest that you can be sure there is no gap?
function check_row_complete(row: string[]): boolean {
  for (const cell of row) {
    if (cell === "") {
      return false;
    }
    return true;
  }
  return true;
}
