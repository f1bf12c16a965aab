// Your answers are the row times the column, so the whole top row comes out as 0.
// Think of two separate moves: past the rows above, and then along the row.
function compute_location(row: number, col: number): number {
  return row * col;
}
