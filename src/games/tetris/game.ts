// One game as plain data. Turning a piece and clearing rows are left to the caller, who may ask a learner's code.
import { copyGrid, type Grid, makeGrid, type Spot, spotsWhere } from "../grid.ts";
import { seededRandom, shuffled } from "../random.ts";

export const ROWS = 20;
export const COLS = 12;

/** Each piece sits in a square, so that it turns about its middle. */
const SHAPES = [
  "____/IIII/____/____",
  "J__/JJJ/___",
  "__L/LLL/___",
  "OO/OO",
  "_SS/SS_/___",
  "_T_/TTT/___",
  "ZZ_/_ZZ/___",
];
const POINTS = [0, 100, 300, 500, 800];
const ROWS_PER_LEVEL = 10;
/** Where a turned piece is tried, in order, when a wall or a block is in its way. */
const NUDGES: Spot[] = [
  [0, 0],
  [0, -1],
  [0, 1],
  [1, 0],
  [-1, 0],
  [0, -2],
  [0, 2],
  [2, 0],
];

export interface Piece {
  shape: Grid;
  row: number;
  col: number;
}

export interface Tetris {
  seed: number;
  /** How many pieces have entered the well. */
  dealt: number;
  well: Grid;
  piece: Piece;
  score: number;
  cleared: number;
  over: boolean;
}

export function newTetris(seed: number): Tetris {
  const well = makeGrid(ROWS, COLS, "");
  return { seed, dealt: 1, well, piece: enter(shapeAt(seed, 0)), score: 0, cleared: 0, over: false };
}

/** Pieces come in shuffled bags of all seven, so none keeps the player waiting long. */
function shapeAt(seed: number, index: number): Grid {
  const bag = shuffled(SHAPES, seededRandom(seed + 7919 * Math.floor(index / SHAPES.length)));
  const rows = bag[index % SHAPES.length]?.split("/") ?? [];
  return rows.map((row) => [...row].map((cell) => (cell === "_" ? "" : cell)));
}

function enter(shape: Grid): Piece {
  const top = shape.findIndex((row) => row.some(Boolean));
  return { shape, row: 0 - top, col: Math.floor((COLS - shape.length) / 2) };
}

export function nextShape(game: Tetris): Grid {
  return shapeAt(game.seed, game.dealt);
}

export function levelOf(game: Tetris): number {
  return 1 + Math.floor(game.cleared / ROWS_PER_LEVEL);
}

/** How long a piece takes to fall one row. */
export function fallMilliseconds(level: number): number {
  return Math.max(70, Math.round(800 * 0.82 ** (level - 1)));
}

export function blocksOf({ shape, row, col }: Piece): { row: number; col: number; letter: string }[] {
  return spotsWhere(shape, Boolean).map(([r, c]) => ({
    row: row + r,
    col: col + c,
    letter: shape[r]?.[c] ?? "",
  }));
}

function fits(well: Grid, piece: Piece): boolean {
  return blocksOf(piece).every(({ row, col }) => well[row]?.[col] === "");
}

/** The game with its piece moved, or nothing if there is no room. */
export function shift(game: Tetris, [down, across]: Spot, shape = game.piece.shape): Tetris | undefined {
  const piece = { shape, row: game.piece.row + down, col: game.piece.col + across };
  return fits(game.well, piece) ? { ...game, piece } : undefined;
}

/** The game with its piece given a new shape, or nothing if there is no room nearby. */
export function reshape(game: Tetris, shape: Grid): Tetris | undefined {
  return NUDGES.map((nudge) => shift(game, nudge, shape)).find(Boolean);
}

/** Where the piece would come to rest. */
export function landing(game: Tetris): Piece {
  const lower = shift(game, [1, 0]);
  return lower ? landing(lower) : game.piece;
}

export function withPiece(well: Grid, piece: Piece): Grid {
  const next = copyGrid(well);
  for (const { row, col, letter } of blocksOf(piece)) next[row]?.splice(col, 1, letter);
  return next;
}

/** Scores the landed piece by how many blocks left the well, and brings in the next one. */
export function settle(game: Tetris, clearedWell: Grid): Tetris {
  const blocks = (well: Grid) => spotsWhere(well, Boolean).length;
  const gone = blocks(withPiece(game.well, game.piece)) - blocks(clearedWell);
  const rows = Math.max(0, Math.floor(gone / COLS));
  const piece = enter(nextShape(game));
  return {
    ...game,
    dealt: game.dealt + 1,
    well: clearedWell,
    piece,
    score: game.score + (POINTS[Math.min(rows, 4)] ?? 0) * levelOf(game),
    cleared: game.cleared + rows,
    over: !fits(clearedWell, piece),
  };
}
