const WEIGHTS = [
  [100, -20, 10, 5, 5, 10, -20, 100],
  [-20, -50, -2, -2, -2, -2, -50, -20],
  [10, -2, 1, 1, 1, 1, -2, 10],
  [5, -2, 1, 1, 1, 1, -2, 5],
  [5, -2, 1, 1, 1, 1, -2, 5],
  [10, -2, 1, 1, 1, 1, -2, 10],
  [-20, -50, -2, -2, -2, -2, -50, -20],
  [100, -20, 10, 5, 5, 10, -20, 100],
];

function score(board: string[][], color: string): number {
  let total = 0;
  for (let row = 0; row < 8; row++) {
    for (let col = 0; col < 8; col++) {
      if (board[row][col] === color) {
        total += WEIGHTS[row][col];
      } else if (board[row][col] !== "E") {
        total -= WEIGHTS[row][col];
      }
    }
  }
  return total;
}

function choose_move(board: string[][], color: string): [number, number] {
  let best: [number, number] = [-1, -1];
  let best_score = -10000;
  for (let row = 0; row < 8; row++) {
    for (let col = 0; col < 8; col++) {
      const trial = board.map((old_row) => [...old_row]);
      if (perform_move(trial, color, row, col) && score(trial, color) > best_score) {
        best_score = score(trial, color);
        best = [row, col];
      }
    }
  }
  return best;
}
