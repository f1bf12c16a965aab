import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  type Board,
  boardSvg,
  boardText,
  boardWords,
  compareBoards,
  parseBoard,
  parseSpots,
  recogniseBoard,
} from "../../../src/boards/index.ts";
import { makeGrid } from "../../../src/games/grid.ts";
import { startingBoard } from "../../../src/games/reversi/rules.ts";

const grid = (rows: string, empty: string) =>
  rows.split("/").map((row) => [...row].map((cell) => cell.replace("_", empty)));
const shown = (board?: Board) =>
  board?.rows.map((row) => row.map((square) => square.shows || "_").join("")).join("/");
const seen = (...args: Parameters<typeof recogniseBoard>) => recogniseBoard(...args) as Board;

describe("recognising a board", () => {
  it.each([
    ["flat", [..."XO..X...."]],
    ["letter grid", grid("XO_/_X_/___", " ")],
    ["search grid", grid("XO_/_X_/___", "")],
    [
      "number grid",
      [
        [1, 2, 0],
        [0, 1, 0],
        [0, 0, 0],
      ],
    ],
  ])("knows tic-tac-toe as a %s", (_, value) => {
    expect([seen(value).kind, shown(seen(value))]).toEqual(["tic-tac-toe", "XO_/_X_/___"]);
  });

  it("knows both forms of Reversi, and a well", () => {
    const flat = startingBoard()
      .flat()
      .map((cell) => ({ B: "●", W: "○" })[cell] ?? "・");
    expect(seen(flat)).toMatchObject({ kind: "reversi", flat: true });
    expect(shown(seen(flat))).toBe(shown(seen(startingBoard())));
    expect(seen(grid("_T/TT", "")).kind).toBe("tetris");
    expect(seen(makeGrid(20, 12, "")).kind).toBe("tetris");
  });

  it.each([
    [[]],
    [[[]]],
    ["XO."],
    [["X", "O"]],
    [[0, 1, 2, 0, 1, 2, 0, 1, 2]],
    [
      [
        [0, 1],
        [2, 2],
      ],
    ],
    [
      [
        [1, 2, 3],
        [4, 5, 6],
        [7, 8, 9],
      ],
    ],
    [
      [
        [1, 0, 0],
        [0, 1, 0],
        [0, 0, 1],
      ],
    ],
    [
      [
        ["a", "b"],
        ["c", "d"],
      ],
    ],
    [[grid("XO_/_X_/___", "")]],
    [["X_O", "OX_", "_OX"]],
  ])("leaves the ordinary value %j alone", (value) => {
    expect(recogniseBoard(value)).toBeUndefined();
  });

  it("follows a hint, but not into pairs", () => {
    expect(seen(grid("OO_/OO_/___", ""), "tetris").kind).toBe("tetris");
    expect(shown(seen([["X", "O"], ["", null, "X", "O"], ["X"]], "tic-tac-toe"))).toBe("XO/_nullXO/X");
    expect(shown(seen(["I", "", "J"], "tetris"))).toBe("I_J");
    expect(recogniseBoard([1, 2], "tic-tac-toe")).toBeUndefined();
    expect(
      recogniseBoard(
        [
          [0, 1],
          [2, 2],
          [1, 1],
        ],
        "tic-tac-toe",
      ),
    ).toBeUndefined();
    expect(recogniseBoard(startingBoard(), "none")).toBeUndefined();
  });

  it("can show whatever it recognises", async () => {
    const cell = fc.oneof(fc.constantFrom("X", "O", "", "B", "I", 0, null), fc.jsonValue({ maxDepth: 1 }));
    const hints = fc.constantFrom("tic-tac-toe", "tetris", "reversi", "grid");
    const drawn = fc.property(
      fc.array(fc.array(cell, { maxLength: 4 }), { maxLength: 4 }),
      hints,
      (value, hint) => {
        const board = recogniseBoard(value, hint);
        fc.pre(board !== undefined);
        expect(boardSvg(board, { numbers: true }).match(/data-row/g)).toHaveLength(value.flat().length);
        expect(new Set(boardText(board, { numbers: true }).map((line) => line.length)).size).toBe(1);
      },
    );
    await fc.assert(drawn, { seed: 1 });
  });
});

describe("showing a board", () => {
  it("spells out empties that differ but look alike", () => {
    const actual = seen([
      ["X", "", " "],
      ["O", " ", " "],
      [" ", " ", " "],
    ]);
    const options = compareBoards(seen(grid("X__/___/___", " ")), actual);
    expect(options).toEqual({
      marks: [
        [0, 1],
        [1, 0],
      ],
      spelt: [[0, 1]],
    });
    expect(boardText(actual, options).map((line) => line.trimEnd())).toEqual([
      ' X  [""] _',
      "[O]  _   _",
      " _   _   _",
    ]);
    expect(boardWords(actual, options)).toBe(
      "Tic-tac-toe board, 3 by 3. Row 0: X, an empty string, empty. Row 1: O, empty, empty. Row 2: empty. Marked: row 0 column 1, row 1 column 0.",
    );
  });

  it("reads long rows briefly", () => {
    expect(boardWords(seen(startingBoard()))).toContain(
      "Rows 0 to 2: empty. Row 3: 3 empty, white, black, 3 empty.",
    );
  });

  it("keeps a learner's text as text", () => {
    const board = seen([['"><b>', "\u001b[2J"]], "grid");
    expect(boardSvg(board)).not.toContain("<b>");
    expect(boardText(board).join()).not.toContain("\u001b");
  });
});

describe("the notation", () => {
  it("reads characters, and longer items between commas", () => {
    expect(shown(parseBoard("tic-tac-toe", "OX_/XXX/_OO"))).toBe("OX_/XXX/_OO");
    expect(parseBoard("grid", "10, 11/12,_").rows[0]?.map((square) => square.shows)).toEqual(["10", "11"]);
    expect(parseSpots("0,1 1,0", parseBoard("grid", "ab/cd"))).toEqual([
      [0, 1],
      [1, 0],
    ]);
  });

  it("says what it expected and what it found", () => {
    expect(() => parseBoard("chess", "X")).toThrow('but found "chess"');
    expect(() => parseBoard("tic-tac-toe", "XO_/X")).toThrow("Expected 3 squares in row 1");
    expect(() => parseBoard("reversi", "BX")).toThrow('Expected B, W or _ in a reversi board, but found "X"');
    expect(() => parseSpots("2,0", parseBoard("grid", "ab/cd"))).toThrow('found "2,0"');
  });
});
