function search(board: string[][], me: string, them: string): number {
  if (is_winner(board, them)) return -1;
  if (is_winner(board, me)) return 1;
  const results: number[] = [];
  board.forEach((line, r) =>
    line.forEach((square, c) => {
      if (square) return;
      board[r][c] = me;
      results.push(-search(board, them, me));
      board[r][c] = "";
    }),
  );
  return results.length ? Math.max(...results) : 0;
}

const value = (board: string[][], view: string) =>
  view === "X" ? search(board, "X", "O") : -search(board, "O", "X");
