function best_move(board: string[][], view: string): [number, number] {
  const target = value(board, view);
  for (let row = 0; row < 3; row++) {
    for (let col = 0; col < 3; col++) {
      if (board[row][col] === "") {
        const child = move(board, row, col, view);
        if (value(child, other_player(view)) === target) {
          return [row, col];
        }
      }
    }
  }
  return [-1, -1]; // Never reached: some move always has the target value.
}
