import { describe, expect, it } from "vitest";
import { type Grid, makeGrid } from "../../../src/games/grid.ts";
import {
  bestMoves,
  type Mark,
  moves,
  otherPlayer,
  play,
  positions,
  value,
  winner,
} from "../../../src/games/tic-tac-toe.ts";

const board = (rows: string): Grid =>
  rows.split("/").map((row) => [...row].map((cell) => cell.replace("_", "")));

describe("tic-tac-toe", () => {
  it("has 549,946 boards and 255,168 games, counted once per path", () => {
    const known = new Map<string, number[]>();
    const count = (grid: Grid, turn: Mark): number[] => {
      let sums = known.get(grid.join());
      if (sums) return sums;
      const ending = moves(grid).length === 0 ? (winner(grid) ?? "draw") : undefined;
      sums = [1, ...["X", "O", "draw"].map((kind) => Number(kind === ending))];
      for (const spot of moves(grid)) {
        const below = count(play(grid, turn, spot), otherPlayer(turn));
        sums = sums.map((sum, index) => sum + (below[index] ?? 0));
      }
      known.set(grid.join(), sums);
      return sums;
    };
    expect(count(makeGrid(3, 3, ""), "X")).toEqual([549_946, 131_184, 77_904, 46_080]);
  });

  it("has 5,478 positions, of which 958 are final", () => {
    const all = positions();
    const final = all.filter((position) => moves(position.board).length === 0);
    const wonBy = (mark?: Mark) => final.filter((position) => winner(position.board) === mark).length;
    expect([all.length, final.length, wonBy("X"), wonBy("O"), wonBy()]).toEqual([5478, 958, 626, 316, 16]);
  });

  it("lists positions for either starter and either kind of empty", () => {
    expect(positions("O", " ")[1]).toEqual({
      board: [
        ["O", " ", " "],
        [" ", " ", " "],
        [" ", " ", " "],
      ],
      turn: "X",
    });
  });

  it.each([
    ["___/___/___", "X", 0],
    ["OX_/XXX/_OO", "O", 1],
    ["OX_/XOX/_OO", "X", -1],
    ["XOX/OXO/OXO", "X", 0],
    ["XOX/OXO/OXX", "O", 1],
    ["_OO/OXX/__X", "X", 1],
    ["_OO/OXX/__X", "O", -1],
  ] as const)("values %s with %s to move at %i", (rows, turn, expected) => {
    expect(value(board(rows), turn)).toBe(expected);
  });

  it("knows that only the centre answers a corner", () => {
    expect(bestMoves(board("X__/___/___"), "O")).toEqual([[1, 1]]);
  });
});
