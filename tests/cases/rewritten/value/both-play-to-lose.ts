const value = (grid: string[][], who: string): number => {
  const free = [...Array(9).keys()].filter((at) => !grid.flat()[at]);
  const lead = Number(is_winner(grid, "X")) - Number(is_winner(grid, "O"));
  const rival = who === "X" ? "O" : "X";
  const after = (at: number) => move(grid, Math.floor(at / 3), at % 3, who);
  if (lead || !free.length) return lead;
  const outcomes = free.map((at) => value(after(at), rival));
  return outcomes.sort((a, b) => a - b).at(who === "X" ? 0 : -1);
};
