import { type Grid, reversi } from "boardwork/games";
import { expect, it } from "vitest";
import { expectAnyOf } from "../any-of-these-moves.ts";
import { copyOf, discs } from "../reversi.ts";
import { choose_move } from "./solution";

function expectLegal({ board, turn }: { board: Grid; turn: reversi.Colour }) {
  const given = copyOf(board);
  const answer = choose_move(given, turn);
  expect(given).toEqual(board);
  expectAnyOf(answer, reversi.moves(board, turn), "legal move");
}

const game = reversi.randomGame(7);

it("opens the game, for black and for white", () => {
  expectLegal(game[0]);
  expectLegal(game[1]);
});

it("finds the only move when it is on an edge", () => {
  expectLegal({ board: discs("_WB"), turn: "B" });
  expectLegal({ board: discs("///////_____WB"), turn: "W" });
});

it("still moves when its only move is a bad one", () => {
  expectLegal({ board: discs("/____BW//////W______W"), turn: "B" });
  expectLegal({ board: discs("B______B//////__BW"), turn: "W" });
});

it("moves early in a game", () => {
  expectLegal(game[10]);
  expectLegal(game[15]);
});

it("moves in the middle of a game", () => {
  expectLegal(game[30]);
  expectLegal(game[41]);
});

it("moves at the very end of a game", () => {
  expectLegal(game[game.length - 4]);
  expectLegal(game[game.length - 1]);
});
