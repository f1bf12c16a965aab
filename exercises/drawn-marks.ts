import { inked, picture } from "boardwork/testing";
import { expect } from "vitest";
import { grid } from "./drawn-grid.ts";

const steps = (from: number, to: number, step: number) =>
  Array.from({ length: (to - from) / step + 1 }, (_, index) => from + index * step);

/** What is drawn in one square: X, O, `_` for nothing, or `?` for anything else. */
function markAt(row: number, col: number): string {
  const shapes = picture();
  const ink = (dx: number, dy: number, within = 4) =>
    inked(shapes, col * 100 + 50 + dx, row * 100 + 50 + dy, within);

  // The rim of the square is left out, because the grid lines run there.
  const inside = steps(-40, 40, 5);
  if (!inside.some((dx) => inside.some((dy) => ink(dx, dy)))) return "_";

  const diagonals = [-10, 0, 10].every((far) => ink(far, far) && ink(far, -far));
  const between = [-12, 12].some((far) => ink(far, 0) || ink(0, far));
  if (diagonals && !between) return "X";

  const radii = steps(0, 315, 45).map((degrees) => {
    const angle = (degrees * Math.PI) / 180;
    return steps(0, 50, 1).find((far) => ink(far * Math.cos(angle), far * Math.sin(angle), 1)) ?? 0;
  });
  return Math.min(...radii) >= 8 && Math.max(...radii) - Math.min(...radii) <= 3 ? "O" : "?";
}

export function expectMarks(drawing: string) {
  const marks = [0, 1, 2].map((row) => [0, 1, 2].map((col) => markAt(row, col)).join("")).join("/");
  const words = marks.includes("?")
    ? "This is how your picture reads. A ? is ink that is not a whole X or O in the middle of its square."
    : "This is how your picture reads.";
  expect(grid(marks), words).toEqual(grid(drawing));
}

export function expectGridLines() {
  const shapes = picture();
  const along = steps(20, 280, 10);
  const lines = [100, 200].flatMap((at) => [
    { name: `down at x = ${at}`, whole: along.every((y) => inked(shapes, at, y)) },
    { name: `across at y = ${at}`, whole: along.every((x) => inked(shapes, x, at)) },
  ]);
  const found = lines.filter(({ whole }) => whole).map(({ name }) => name);
  expect(found, "These are the grid lines in your picture.").toEqual(lines.map(({ name }) => name));
}
