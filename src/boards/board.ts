export const BOARD_KINDS = ["tic-tac-toe", "tetris", "reversi", "grid"] as const;
export type BoardKind = (typeof BOARD_KINDS)[number];

export type Spot = readonly [row: number, col: number];

export interface Square {
  /** `piece`: one of the game's own. `text`: anything else, which is written out. */
  holds: "nothing" | "piece" | "text";
  /** `X` or `O`, `B` or `W`, a Tetris letter, or the text to write. */
  shows: string;
  /** The value as code writes it, which tells `""` from `" "`. */
  source: string;
}

export interface Board {
  kind: BoardKind;
  /** A learner's board may be ragged. */
  rows: Square[][];
  /** It was one list, and has been folded into rows. */
  flat: boolean;
}

/** How to show a board, in any of the three ways. */
export interface BoardOptions {
  /** Squares to point out. */
  marks?: readonly Spot[];
  /** Squares to write as code, because a drawing would hide what matters about them. */
  spelt?: readonly Spot[];
  /** Row and column numbers. */
  numbers?: boolean;
}

export function widthOf(board: Board): number {
  return Math.max(0, ...board.rows.map((row) => row.length));
}

export function hasSpot(spots: readonly Spot[] | undefined, row: number, col: number): boolean {
  return spots?.some((spot) => spot[0] === row && spot[1] === col) ?? false;
}

/** Options that show, on either board, where the two differ. */
export function compareBoards(one: Board, other: Board): { marks: Spot[]; spelt: Spot[] } {
  const marks: Spot[] = [];
  const spelt: Spot[] = [];
  const width = Math.max(widthOf(one), widthOf(other));
  for (let row = 0; row < Math.max(one.rows.length, other.rows.length); row++) {
    for (let col = 0; col < width; col++) {
      const [a, b] = [one.rows[row]?.[col], other.rows[row]?.[col]];
      if (a?.source === b?.source) continue;
      marks.push([row, col]);
      if (a && b && a.shows.trim() === b.shows.trim()) spelt.push([row, col]);
    }
  }
  return { marks, spelt };
}
