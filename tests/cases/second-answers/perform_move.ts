function performMove(board: string[][], color: string, row: number, col: number) {
  if (board[row]?.[col] !== "E") return false;
  const turned = [-1, 0, 1].flatMap((dr) =>
    [-1, 0, 1].flatMap((dc) => {
      const run: number[][] = [];
      let [r, c] = [row + dr, col + dc];
      for (; board[r]?.[c] === getOppositeColor(color); r += dr, c += dc) run.push([r, c]);
      return board[r]?.[c] === color ? run : [];
    }),
  );
  if (turned.length === 0) return false;
  for (const [r, c] of [...turned, [row, col]]) board[r] = board[r].with(c, color);
  return true;
}
