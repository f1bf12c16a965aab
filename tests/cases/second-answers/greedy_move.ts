function greedyMove(board: string[][], color: string) {
  const trials = board.flatMap((line, row) =>
    line.map((_, col) => {
      const trial = structuredClone(board);
      performMove(trial, color, row, col);
      return { square: [row, col], discs: trial.flat().filter((disc) => disc === color).length };
    }),
  );
  return trials.sort((a, b) => a.discs - b.discs).at(-1)?.square;
}
