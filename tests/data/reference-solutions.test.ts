import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { useReferenceSolutions } from "../support/reference-solutions.ts";

const dataLines = (name: string) =>
  readFileSync(new URL(`../../../shared/data/${name}`, import.meta.url), "utf8")
    .trim()
    .split("\n");

const run = useReferenceSolutions();

const games = dataLines("othello-games.txt").map((line) => {
  const [moves = "", black, white] = line.split(" ");
  const squares = (moves.match(/../g) ?? []).map((name) => [Number(name[1]) - 1, name.charCodeAt(0) - 97]);
  return { squares, score: [Number(black), Number(white)] };
});

const boards = dataLines("tic-tac-toe-states.jsonl").map((line): { board: string[]; state: string } =>
  JSON.parse(line),
);

const REPLAY = {
  python: (input: string) => `
import json
def replay(squares):
    game = initialize_game()
    for row, col in squares:
        reply = play_move(game, row, col)
        assert reply["valid"]
        game = {"board": reply["new_board"], "current_player": reply["next_player"]}
    assert game["current_player"] is None
    return count_discs(game["board"])
print(json.dumps([replay(squares) for squares in ${input}]))`,
  typescript: (input: string) => `
function replay(squares) {
  let game = initialize_game();
  for (const [row, col] of squares) {
    const reply = play_move(game, row, col);
    if (!reply.valid) throw new Error("A recorded move was refused");
    game = { board: reply.new_board, current_player: reply.next_player };
  }
  if (game.current_player !== null) throw new Error("The game is not over");
  return count_discs(game.board);
}
console.log(JSON.stringify(${input}.map(replay)));`,
};

const JUDGE = {
  python: (input: string) => `
import json
def states(rows):
    board = [[square.strip() for square in row] for row in rows]
    wins = [get_ttt_winner([list(row) for row in rows]) != "N", is_winner(board, "X") or is_winner(board, "O")]
    return ["win" if won else "draw" if is_board_full(board) else "ongoing" for won in wins]
print(json.dumps([states(rows) for rows in ${input}]))`,
  typescript: (input: string) => `
function states(rows) {
  const board = rows.map((row) => [...row].map((square) => square.trim()));
  const wins = [get_ttt_winner(rows.map((row) => [...row])) !== "N", is_winner(board, "X") || is_winner(board, "O")];
  return wins.map((won) => (won ? "win" : is_board_full(board) ? "draw" : "ongoing"));
}
console.log(JSON.stringify(${input}.map(states)));`,
};

/** In a tournament's score, empty squares count for the winner, and are split in a draw. */
function tournamentScore([black, white]: [number, number]): number[] {
  if (black === white) return [32, 32];
  return black > white ? [64 - white, white] : [black, 64 - black];
}

describe.each(["python", "typescript"] as const)("the %s solutions", (language) => {
  it("replay 50 tournament games to their recorded scores", async () => {
    const program = REPLAY[language](JSON.stringify(games.map(({ squares }) => squares)));
    const counts = (await run(language, ["reversi_routes"], program)) as [number, number][];
    expect(counts).toHaveLength(50);
    expect(counts.map(tournamentScore)).toEqual(games.map(({ score }) => score));
  });

  it("agree with 24 labelled tic-tac-toe boards, through get_ttt_winner and through is_winner", async () => {
    const program = JUDGE[language](JSON.stringify(boards.map(({ board }) => board)));
    const states = await run(language, ["get_ttt_winner", "game_over"], program);
    expect(states).toHaveLength(24);
    expect(states).toEqual(boards.map(({ state }) => [state, state]));
  });
});
