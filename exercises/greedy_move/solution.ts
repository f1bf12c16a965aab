function my_discs(board: string[][], color: string): number {
  const [black, white] = count_discs(board);
  if (color === "B") {
    return black;
  }
  return white;
}

function greedy_move(board: string[][], color: string): [number, number] {
  let best: [number, number] = [-1, -1];
  let most = 0;
  for (let row = 0; row < 8; row++) {
    for (let col = 0; col < 8; col++) {
      const trial = board.map((old_row) => [...old_row]);
      if (perform_move(trial, color, row, col) && my_discs(trial, color) > most) {
        most = my_discs(trial, color);
        best = [row, col];
      }
    }
  }
  return best;
}
