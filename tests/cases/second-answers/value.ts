const WIN_LINES = [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];
const solved = new Map<string, number>();

function solve(cells: string[], player: string): number {
  const key = cells.join(",") + ":" + player;
  if (solved.has(key)) return solved.get(key)!;
  const won = (mark: string) => WIN_LINES.some((line) => line.every((i) => cells[i] === mark));
  if (won("X")) return 1;
  if (won("O")) return -1;
  const scores = cells.flatMap((c, i) =>
    c === "" ? [solve(cells.map((old, j) => (j === i ? player : old)), player === "X" ? "O" : "X")] : [],
  );
  const best = scores.length === 0 ? 0 : (player === "X" ? Math.max : Math.min)(...scores);
  solved.set(key, best);
  return best;
}

function value(board: string[][], view: string): number {
  return solve(board.flat(), view);
}
