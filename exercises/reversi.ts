import { type Grid, reversi, type Spot } from "boardwork/games";
import { grid } from "./drawn-grid.ts";

export const DIRECTIONS: Spot[] = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
  [1, 1],
  [-1, -1],
  [1, -1],
  [-1, 1],
];

/** A Reversi grid. Whatever the drawing leaves out, to the right and below, is empty. */
export function discs(drawing: string): Grid {
  const rows = drawing.split("/");
  return grid(Array.from({ length: 8 }, (_, row) => (rows[row] ?? "").padEnd(8, "_")).join("/"), "E");
}

/** Lays `line`, such as `"WWB"`, on the squares that lead away from `start`. */
export function withLine(start: Spot, [down, across]: Spot, line: string, board = discs("")): Grid {
  for (const [index, disc] of [...line].entries()) {
    board[start[0] + (index + 1) * down][start[1] + (index + 1) * across] = disc;
  }
  return board;
}

/** White discs from `start` to the edge, and a black one wherever a careless next step would land. */
export function withLineOffTheEdge(start: Spot, [down, across]: Spot): Grid {
  const board = discs("");
  let [row, col] = [start[0] + down, start[1] + across];
  for (; board[row]?.[col]; row += down, col += across) board[row][col] = "W";
  const flat = (row * 8 + col + 64) % 64;
  board[(row + 8) % 8][(col + 8) % 8] = "B";
  board[Math.floor(flat / 8)][flat % 8] = "B";
  return board;
}

export const copyOf = (board: Grid) => board.map((row) => [...row]);

export const SQUARES = Array.from({ length: 64 }, (_, index): Spot => [Math.floor(index / 8), index % 8]);

/** Every `step`th position of one game of random moves. In each, the player to move has a move. */
export function fromAGame(seed: number, step: number) {
  return reversi.randomGame(seed).filter((_, index) => index % step === step - 1);
}

export function greediestMoves(board: Grid, colour: reversi.Colour): Spot[] {
  const moves = reversi.moves(board, colour);
  const gains = moves.map((spot) => reversi.flips(board, colour, spot).length);
  return moves.filter((_, index) => gains[index] === Math.max(...gains));
}
