function make_grid(rows: number, cols: number, fill: string | number) {
  // Build the rows one at a time, then return the grid.
}
