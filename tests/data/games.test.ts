import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { finalScore, readMoves, replay } from "../../src/games/reversi/record.ts";
import { moves, winner } from "../../src/games/tic-tac-toe.ts";

const DATA = join(import.meta.dirname, "../../../shared/data");
const linesOf = (file: string) => readFileSync(join(DATA, file), "utf8").trim().split("\n");

it("replays 50 tournament games to their recorded scores", () => {
  const games = linesOf("othello-games.txt").map((line) => line.split(" "));
  expect(games).toHaveLength(50);
  for (const [text = "", black, white] of games) {
    const end = replay(readMoves(text) ?? [])?.at(-1);
    expect(end, text).toMatchObject({ turn: undefined });
    expect(finalScore(end?.board ?? []), text).toEqual([Number(black), Number(white)]);
  }
});

it("agrees with 24 labelled tic-tac-toe boards", () => {
  const labelled = linesOf("tic-tac-toe-states.jsonl").map(
    (line) => JSON.parse(line) as { board: string[]; state: string },
  );
  expect(labelled).toHaveLength(24);
  for (const { board, state } of labelled) {
    const grid = board.map((row) => [...row]);
    expect(winner(grid) ? "win" : moves(grid).length > 0 ? "ongoing" : "draw", board.join("/")).toBe(state);
  }
});
