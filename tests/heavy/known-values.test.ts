import { describe, expect, it } from "vitest";
import { useReferenceSolutions } from "../support/reference-solutions.ts";

const run = useReferenceSolutions();

const TIC_TAC_TOE = {
  python: `
import json
from collections import Counter

def ending(board):
    winner = get_ttt_winner([[square or " " for square in row] for row in board])
    return winner if winner != "N" else "drawn" if is_board_full(board) else None

empty = [[""] * 3 for _ in range(3)]
boards = collect_reachable(empty, "X")
paths = Counter(map(board_string, boards))
games, final = Counter(), Counter()
for text, count in paths.items():
    if result := ending([[square.strip("_") for square in row] for row in text.split()]):
        games[result] += count
        final[result] += 1
print(json.dumps(dict(boards=len(boards), positions=len(paths), games=games, final=final, value=value(empty, "X"))))`,
  typescript: `
function ending(board) {
  const winner = get_ttt_winner(board.map((row) => row.map((square) => square || " ")));
  return winner !== "N" ? winner : is_board_full(board) ? "drawn" : null;
}
const empty = [["", "", ""], ["", "", ""], ["", "", ""]];
const boards = collect_reachable(empty, "X");
const paths = Map.groupBy(boards, (board) => board_string(board));
const [games, final] = [{ X: 0, O: 0, drawn: 0 }, { X: 0, O: 0, drawn: 0 }];
for (const same of paths.values()) {
  const result = ending(same[0]);
  if (result) games[result] += same.length;
  if (result) final[result]++;
}
console.log(JSON.stringify({ boards: boards.length, positions: paths.size, games, final, value: value(empty, "X") }));`,
};

// Each move is also put to can_flip, so that the flat board is held to the same figures as the grid.
const REVERSI = {
  python: `
counts = [0] * 6
def search(board, color, depth):
    symbols = {"B": "●", "W": "○", "E": "・"}
    cells = [symbols[disc] for row in board for disc in row]
    for at in range(64):
        row, col = divmod(at, 8)
        legal = is_valid_move(board, color, row, col)
        assert legal == can_flip(cells, col, row, symbols[color])
        counts[depth] += legal
        if legal and depth < 5:
            child = [line[:] for line in board]
            perform_move(child, color, row, col)
            search(child, next_player(child, color), depth + 1)
search(initialize_board(), "B", 0)
print(counts)`,
  typescript: `
const counts = Array(6).fill(0);
function search(board, color, depth) {
  const symbols = { B: "●", W: "○", E: "・" };
  const cells = board.flat().map((disc) => symbols[disc]);
  for (let at = 0; at < 64; at++) {
    const [row, col] = [Math.floor(at / 8), at % 8];
    const legal = is_valid_move(board, color, row, col);
    if (legal !== can_flip(cells, col, row, symbols[color])) throw new Error("can_flip disagrees");
    if (legal) counts[depth]++;
    if (legal && depth < 5) {
      const child = board.map((line) => [...line]);
      perform_move(child, color, row, col);
      search(child, next_player(child, color), depth + 1);
    }
  }
}
search(initialize_board(), "B", 0);
console.log(JSON.stringify(counts));`,
};

describe.each(["python", "typescript"] as const)("the %s solutions", (language) => {
  it("count the boards, games and positions of tic-tac-toe, and find it a draw", async () => {
    expect(await run(language, ["value", "board_string", "get_ttt_winner"], TIC_TAC_TOE[language])).toEqual({
      boards: 549_946,
      games: { X: 131_184, O: 77_904, drawn: 46_080 },
      positions: 5478,
      final: { X: 626, O: 316, drawn: 16 },
      value: 0,
    });
  });

  it("count Reversi's move sequences to a depth of six", async () => {
    const counts = await run(language, ["perform_move", "next_player", "can_flip"], REVERSI[language]);
    expect(counts).toEqual([4, 12, 56, 244, 1396, 8200]);
  });
});
