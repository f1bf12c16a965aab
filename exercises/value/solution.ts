function value(board: string[][], view: string): number {
  if (is_winner(board, "X")) {
    return 1;
  }
  if (is_winner(board, "O")) {
    return -1;
  }
  if (is_board_full(board)) {
    return 0;
  }

  const values: number[] = [];
  for (let row = 0; row < 3; row++) {
    for (let col = 0; col < 3; col++) {
      if (board[row][col] === "") {
        const child = move(board, row, col, view);
        values.push(value(child, other_player(view)));
      }
    }
  }

  if (view === "X") {
    return Math.max(...values);
  }
  return Math.min(...values);
}
