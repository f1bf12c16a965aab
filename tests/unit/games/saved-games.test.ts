import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import {
  isSavedReversi,
  isSavedServer,
  isSavedTetris,
  isSavedTicTacToe,
} from "../../../src/widgets/games/saved-games.ts";

const samples: Record<string, object> = JSON.parse(
  readFileSync(new URL("../../samples/games.v1.json", import.meta.url), "utf8"),
);

/** Copies of a value, each with one part, at any depth, replaced by rubbish. */
function* spoilt(value: unknown): Generator<unknown> {
  yield { rubbish: true };
  if (typeof value !== "object" || value === null) return;
  for (const [key, part] of Object.entries(value)) {
    for (const bad of spoilt(part)) yield Object.assign(structuredClone(value), { [key]: bad });
  }
}

describe.each([
  ["games/tic-tac-toe", isSavedTicTacToe],
  ["games/tetris", isSavedTetris],
  ["games/reversi", isSavedReversi],
  ["games/reversi-online", isSavedServer],
])("%s", (name, isSound) => {
  it("of version 1 is read, and a newer one is not", () => {
    expect([isSound(samples[name]), isSound({ ...samples[name], version: 2 })]).toEqual([true, false]);
  });

  it("is refused when any part of it is damaged", () => {
    expect([null, "text", ...spoilt(samples[name])].filter(isSound)).toEqual([]);
  });
});
