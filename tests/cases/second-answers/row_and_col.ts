function rowAndCol(spot: number): number[] {
  if (spot < 3) return [0, spot];
  const [row, col] = rowAndCol(spot - 3);
  return [row + 1, col];
}
