function print_rectangle(rows: number, cols: number) {
  for (let i = 0; i < rows; i++) {
    let line = "";
    for (let j = 0; j < cols; j++) {
      line += "#";
    }
    console.log(line);
  }
}
