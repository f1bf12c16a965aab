function make_grid(rows: number, cols: number, fill: string | number) {
  const grid = [];
  for (let row = 0; row < rows; row++) {
    grid.push(Array(cols).fill(fill));
  }
  return grid;
}
