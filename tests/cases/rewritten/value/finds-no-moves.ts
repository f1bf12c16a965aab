const value = (grid: string[][], who: string): number => {
  const lead = Number(is_winner(grid, "X")) - Number(is_winner(grid, "O"));
  if (lead || is_board_full(grid)) return lead;
  let top = who === "X" ? -Infinity : Infinity;
  grid.flat().forEach((square, at) => {
    if (square !== "_") return;
    const outcome = value(move(grid, Math.floor(at / 3), at % 3, who), other_player(who));
    top = who === "X" ? Math.max(top, outcome) : Math.min(top, outcome);
  });
  return top;
};
