// Each line is longer than the last, because it still holds the hashes of the lines before.
// At what moment should the line be empty again?
function print_rectangle(rows: number, cols: number) {
  let line = "";
  for (let i = 0; i < rows; i++) {
    for (let j = 0; j < cols; j++) {
      line += "#";
    }
    console.log(line);
  }
}
