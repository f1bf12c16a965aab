function row_and_col(spot: number): [number, number] {
  const row = Math.floor(spot / 3);
  const col = spot % 3;
  return [row, col];
}
