function chooseMove(board: string[][], color: string) {
  for (;;) {
    const [row, col] = [0, 0].map(() => Math.floor(Math.random() * 8));
    if (isValidMove(board, color, row, col)) return [row, col];
  }
}
