function printRectangle(rows: number, cols: number): void {
  console.log("#".repeat(cols));
  if (rows > 1) printRectangle(rows - 1, cols);
}
