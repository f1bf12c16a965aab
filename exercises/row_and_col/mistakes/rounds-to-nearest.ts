// The last square of each row lands in the row below, as if its row were rounded to the nearest whole number.
// A row that is nearly full is still not full. Which way should you always round?
function row_and_col(spot: number): [number, number] {
  return [Math.round(spot / 3), spot % 3];
}
