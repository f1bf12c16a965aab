// A game written down as its moves. Passes are left out, since the rules imply them.
import type { Grid, Spot } from "../grid.ts";
import { type Colour, countDiscs, flips, nextPlayer, play, startingBoard } from "./rules.ts";

export interface Stage {
  board: Grid;
  /** Nobody, once the game is over. */
  turn: Colour | undefined;
  /** The move that led here. */
  move?: Spot;
}

/** `f5` is row 4, column 5. */
export function squareName([row, col]: Spot): string {
  return `${"abcdefgh"[col]}${row + 1}`;
}

export function writeMoves(moves: Spot[]): string {
  return moves.map(squareName).join("");
}

export function readMoves(text: string): Spot[] | undefined {
  if (!/^([a-h][1-8])*$/.test(text)) return undefined;
  return (text.match(/../g) ?? []).map((name) => [Number(name[1]) - 1, name.charCodeAt(0) - 97]);
}

/** The start and every stage after it, or nothing if a move is illegal. */
export function replay(moves: Spot[]): Stage[] | undefined {
  let stage: Stage = { board: startingBoard(), turn: "B" };
  const stages = [stage];
  for (const move of moves) {
    if (!stage.turn || flips(stage.board, stage.turn, move).length === 0) return undefined;
    const board = play(stage.board, stage.turn, move);
    stage = { board, turn: nextPlayer(board, stage.turn), move };
    stages.push(stage);
  }
  return stages;
}

/** As tournaments count it: empty squares go to the winner, and are split in a draw. */
export function finalScore(board: Grid): [black: number, white: number] {
  const [black, white] = countDiscs(board);
  if (black === white) return [32, 32];
  return black > white ? [64 - white, white] : [black, 64 - black];
}
