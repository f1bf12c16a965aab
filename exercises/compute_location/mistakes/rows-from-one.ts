// Your function treats the top-left square as row 1, column 1.
// Here `row` and `col` already count from 0, so nothing needs to be taken off them.
function compute_location(row: number, col: number): number {
  return (row - 1) * 3 + (col - 1);
}
