// Your grid is on its side: it has `cols` rows and `rows` columns.
// Which of the two numbers says how long each inner list is?
function make_grid(rows: number, cols: number, fill: string | number) {
  const grid = [];
  for (let col = 0; col < cols; col++) {
    grid.push(Array(rows).fill(fill));
  }
  return grid;
}
