const CORNERS = [
  [0, 0],
  [0, 7],
  [7, 0],
  [7, 7],
];

function corner_move(board: string[][], color: string): [number, number] {
  for (const [row, col] of CORNERS) {
    if (is_valid_move(board, color, row, col)) {
      return [row, col];
    }
  }
  return greedy_move(board, color);
}
