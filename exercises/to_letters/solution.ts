function to_letters(board: number[][]): string[][] {
  const letters = [" ", "X", "O"];
  const grid = [];
  for (const row of board) {
    grid.push(row.map((digit) => letters[digit]));
  }
  return grid;
}
