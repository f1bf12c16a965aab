import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { type Grid, makeGrid } from "../../../src/games/grid.ts";
import {
  blocksOf,
  fallMilliseconds,
  landing,
  levelOf,
  newTetris,
  reshape,
  settle,
  shift,
  type Tetris,
  withPiece,
} from "../../../src/games/tetris/game.ts";
import { clearRows, rotate } from "../../../src/games/tetris/rules.ts";

const grid = (rows: string): Grid =>
  rows.split("/").map((row) => [...row].map((cell) => cell.replace("_", "")));
const drop = (game: Tetris) => {
  const landed = { ...game, piece: landing(game) };
  return settle(landed, clearRows(withPiece(landed.well, landed.piece)));
};

describe("Tetris", () => {
  it("clears full rows and drops the rest", () => {
    expect(clearRows(grid("II/_T/JJ/L_"))).toEqual(grid("__/__/_T/L_"));
  });

  it("turns a piece clockwise", () => {
    expect(rotate(grid("J__/JJJ"))).toEqual(grid("JJ/J_/J_"));
  });

  it("deals all seven pieces before any comes again", () => {
    const letters: unknown[] = [];
    for (let game = newTetris(5); letters.length < 7; game = drop(game))
      letters.push(blocksOf(game.piece)[0]?.letter);
    expect(letters.sort().join("")).toBe("IJLOSTZ");
  });

  it("nudges a piece away from the wall to turn it", () => {
    const game = { ...newTetris(1), piece: { shape: grid("_I__/_I__/_I__/_I__"), row: 5, col: -1 } };
    expect(shift(game, [0, -1])).toBeUndefined();
    expect(reshape(game, rotate(game.piece.shape))?.piece.col).toBe(0);
  });

  it("scores four rows at 800 times the level, and speeds up after ten", () => {
    const well = [...makeGrid(16, 12, ""), ...grid(Array(4).fill("_LLLLLLLLLLL").join("/"))];
    const game = drop({
      ...newTetris(1),
      well,
      cleared: 16,
      piece: { shape: grid("I/I/I/I"), row: 0, col: 0 },
    });
    expect([game.score, game.cleared, levelOf(game), game.well]).toEqual([1600, 20, 3, makeGrid(20, 12, "")]);
    expect(fallMilliseconds(3)).toBeLessThan(fallMilliseconds(2));
  });

  it("never loses a block, and ends when the well fills", async () => {
    const keys = fc.array(fc.integer({ min: -1, max: 2 }), { minLength: 1, maxLength: 30 });
    const played = fc.property(fc.nat(), keys, (seed, pressed) => {
      let game = newTetris(seed);
      while (!game.over) {
        for (const key of pressed) {
          game = (key === 2 ? reshape(game, rotate(game.piece.shape)) : shift(game, [0, key])) ?? game;
        }
        game = drop(game);
      }
      expect(game.well.flat().filter(Boolean).length + 12 * game.cleared).toBe(4 * (game.dealt - 1));
    });
    await fc.assert(played, { seed: 1, numRuns: 20 });
  });
});
