function isValidMove(board: string[][], color: string, row: number, col: number) {
  const trap = new RegExp(`^E${getOppositeColor(color)}+${color}`);
  const ray = (dr: number, dc: number) => board.map((_, n) => board[row + dr * n]?.[col + dc * n] ?? "#").join("");
  return [-1, 0, 1].some((dr) => [-1, 0, 1].some((dc) => trap.test(ray(dr, dc))));
}
