function getTttWinner(grid: string[][]) {
  for (const [a, b, c] of grid) {
    if (a === b === c) return a;
  }
  return "N";
}
