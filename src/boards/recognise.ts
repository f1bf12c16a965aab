import type { Board, BoardKind, Square } from "./board.ts";

type Game = Exclude<BoardKind, "grid">;
type Write<T> = (cell: T) => string;

const LARGEST_SIDE = 40;

/** What each game's cells may hold, and the piece that it stands for; `""` is no piece. */
const CELLS: Record<Game, Map<unknown, string>> = {
  "tic-tac-toe": new Map<unknown, string>([
    ...Object.entries({ X: "X", O: "O", "": "", " ": "", ".": "" }),
    [0, ""],
    [1, "X"],
    [2, "O"],
  ]),
  tetris: new Map([..."IJLOSTZ", ""].map((letter) => [letter, letter])),
  reversi: new Map(Object.entries({ B: "B", W: "W", E: "", "●": "B", "○": "W", "・": "" })),
};

const SIDES: Partial<Record<Game, number>> = { "tic-tac-toe": 3, reversi: 8 };

/**
 * The board that a value is, if it is one. With no hint, only an exact form counts. A hint says that
 * boards of that kind are about, so a ragged one, one with odd cells, or a single row counts too.
 * `write` gives a cell as code in the learner's language.
 */
export function recogniseBoard<T>(
  value: T,
  hint?: BoardKind | "none",
  write: Write<T> = asJson,
): Board | undefined {
  if (hint === "none" || !Array.isArray(value) || value.length === 0) return undefined;
  const flat = !value.some(Array.isArray);
  if (!flat && !isGrid(value)) return undefined;
  const kind = hint && resembles(hint, value, flat) ? hint : exactGame(value, flat);
  if (!kind) return undefined;
  const rows: T[][] = flat ? fold(kind, value) : value;
  return { kind, flat, rows: rows.map((row) => row.map((cell) => squareOf(kind, cell, write))) };
}

function squareOf<T>(kind: BoardKind, cell: T, write: Write<T>): Square {
  const source = write(cell);
  if (kind === "grid") {
    const shows = typeof cell === "string" && cell.trim() ? cell : source;
    return { holds: "text", shows, source };
  }
  const piece = CELLS[kind].get(cell);
  if (piece === undefined) return { holds: "text", shows: source, source };
  return { holds: piece ? "piece" : "nothing", shows: piece, source };
}

function asJson(cell: unknown): string {
  if (typeof cell !== "object" || cell === null) return JSON.stringify(cell) ?? "null";
  return "text" in cell ? String(cell.text) : "{…}";
}

function isGrid(rows: unknown[]): boolean {
  const isRow = (row: unknown) =>
    Array.isArray(row) && row.length <= LARGEST_SIDE && !row.some(Array.isArray);
  return rows.length <= LARGEST_SIDE && rows.every(isRow) && rows.flat().length > 0;
}

function exactGame(value: unknown[], flat: boolean): Game | undefined {
  const cells = value.flat();
  const count = (wanted: unknown) => cells.filter((cell) => cell === wanted).length;
  const allOf = (game: Game) => cells.every((cell) => CELLS[game].has(cell));
  const width = flat ? 0 : (value[0] as unknown[]).length;
  if (!flat && value.some((row) => (row as unknown[]).length !== width)) return undefined;
  const isSquare = (side: number) => cells.length === side * side && (flat || width === side);

  if (isSquare(3) && allOf("tic-tac-toe")) {
    if (cells.every((cell) => typeof cell === "string")) return "tic-tac-toe";
    // Small numbers are everywhere, so they are a board only if a game could have led to them.
    const played = count(1) > 0 && Math.abs(count(1) - count(2)) <= 1;
    if (!flat && played && cells.every((cell) => typeof cell === "number")) return "tic-tac-toe";
  }
  if (isSquare(8) && allOf("reversi")) return "reversi";
  if (!flat && allOf("tetris") && (count("") < cells.length || value.length >= 10)) return "tetris";
  return undefined;
}

function resembles(kind: BoardKind, value: unknown[], flat: boolean): boolean {
  if (kind === "grid") return !flat;
  const cells = value.flat();
  const known = cells.filter((cell) => CELLS[kind].has(cell));
  const side = SIDES[kind];
  if (flat) {
    const words = known.filter((cell) => typeof cell === "string").length;
    const fits = side ? cells.length === side || Math.abs(cells.length - side * side) <= side / 2 : true;
    return fits && words * 2 > cells.length && cells.length <= (side ? Infinity : LARGEST_SIDE);
  }
  // A list of (row, col) pairs is not a number grid.
  const pairs = value.every((row) => (row as unknown[]).length === 2);
  if (pairs && cells.every((cell) => typeof cell === "number")) return false;
  return known.length * 2 >= cells.length || (known.length > 0 && value.length === side);
}

function fold<T>(kind: BoardKind, cells: T[]): T[][] {
  const width = (kind !== "grid" && SIDES[kind]) || cells.length;
  return Array.from({ length: Math.ceil(cells.length / width) }, (_, row) =>
    cells.slice(row * width, (row + 1) * width),
  );
}
