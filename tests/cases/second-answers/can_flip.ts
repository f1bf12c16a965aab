function canFlip(cells: string[], x: number, y: number, turn: string): boolean {
  const traps = (a: number, b: number, dx: number, dy: number, passed: number): boolean => {
    const disc = a < 0 || a > 7 || b < 0 || b > 7 ? "・" : cells[b * 8 + a];
    if (disc === "・") return false;
    return disc === turn ? passed > 0 : traps(a + dx, b + dy, dx, dy, passed + 1);
  };
  const steps = [-1, 0, 1];
  return cells[y * 8 + x] === "・" && steps.some((dx) => steps.some((dy) => traps(x + dx, y + dy, dx, dy, 0)));
}
