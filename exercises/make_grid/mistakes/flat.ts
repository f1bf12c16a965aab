// You have the right number of squares, but they are all in one flat list.
// A grid is a list of rows, and each row is a list too. Where does a row begin and end?
function make_grid(rows: number, cols: number, fill: string | number) {
  const grid = [];
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      grid.push(fill);
    }
  }
  return grid;
}
