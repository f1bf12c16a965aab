// A board is 3×3. Any cell but "X" and "O" is empty, so letter grids and search grids both work.
import { copyGrid, type Grid, makeGrid, type Spot, spotsWhere } from "./grid.ts";

export type Mark = "X" | "O";

export interface Position {
  board: Grid;
  turn: Mark;
}

const LINES = ["012", "345", "678", "036", "147", "258", "048", "246"].map((line) =>
  [...line].map(Number).map((index): Spot => [Math.floor(index / 3), index % 3]),
);

const isMark = (cell: string | undefined): cell is Mark => cell === "X" || cell === "O";

export function otherPlayer(mark: Mark): Mark {
  return mark === "X" ? "O" : "X";
}

export function winningLine(board: Grid, mark: Mark): Spot[] | undefined {
  return LINES.find((line) => line.every(([row, col]) => board[row]?.[col] === mark));
}

export function winner(board: Grid): Mark | undefined {
  return (["X", "O"] as const).find((mark) => winningLine(board, mark));
}

export function freeSquares(board: Grid): Spot[] {
  return spotsWhere(board, (cell) => !isMark(cell));
}

/** None once the game is over. */
export function moves(board: Grid): Spot[] {
  return winner(board) ? [] : freeSquares(board);
}

/** A new board with the mark on it. */
export function play(board: Grid, mark: Mark, [row, col]: Spot): Grid {
  const next = copyGrid(board);
  next[row]?.splice(col, 1, mark);
  return next;
}

const values = new Map<string, number>();

/** The result under best play: 1 if X wins, -1 if O wins, 0 for a draw. */
export function value(board: Grid, turn: Mark): number {
  const key = turn + board.join();
  let known = values.get(key);
  if (known === undefined) {
    const next = moves(board).map((spot) => value(play(board, turn, spot), otherPlayer(turn)));
    if (next.length === 0) known = { X: 1, O: -1, nobody: 0 }[winner(board) ?? "nobody"];
    else known = turn === "X" ? Math.max(...next) : Math.min(...next);
    values.set(key, known);
  }
  return known;
}

/** Every move that keeps the board's value. */
export function bestMoves(board: Grid, turn: Mark): Spot[] {
  const best = value(board, turn);
  return moves(board).filter((spot) => value(play(board, turn, spot), otherPlayer(turn)) === best);
}

/** All 5,478 positions of games that `first` starts, emptiest first, with `empty` in the free squares. */
export function positions(first: Mark = "X", empty = ""): Position[] {
  const start = makeGrid(3, 3, empty);
  const found = new Map<string, Position>([[start.join(), { board: start, turn: first }]]);
  for (const { board, turn } of found.values()) {
    for (const spot of moves(board)) {
      const next = play(board, turn, spot);
      if (!found.has(next.join())) found.set(next.join(), { board: next, turn: otherPlayer(turn) });
    }
  }
  return [...found.values()];
}
