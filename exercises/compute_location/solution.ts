function compute_location(row: number, col: number): number {
  return row * 3 + col;
}
