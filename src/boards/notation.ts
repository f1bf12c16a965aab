import { BOARD_KINDS, type Board, type Spot, type Square } from "./board.ts";

const PIECES = { "tic-tac-toe": "XO", tetris: "IJLOSTZ", reversi: "BW" };
const SIDES: Record<string, number> = { "tic-tac-toe": 3, reversi: 8 };

/** Reads `OX_/XXX/_OO`: a character a square, `_` for empty. A grid may put commas between longer items. */
export function parseBoard(game: string, notation: string): Board {
  const kind = BOARD_KINDS.find((known) => known === game);
  if (!kind) throw new Error(`Expected game to be one of ${BOARD_KINDS.join(", ")}, but found "${game}".`);
  const commas = kind === "grid" && notation.includes(",");
  const items = notation
    .split("/")
    .map((row) => (commas ? row.split(",").map((item) => item.trim()) : [...row.trim()]));

  const width = items[0]?.length ?? 0;
  const side = SIDES[kind];
  if (width === 0) throw new Error('Expected rows such as "OX_/XXX/_OO", but found no squares.');
  for (const [index, row] of items.entries()) {
    if (row.length === width || kind === "grid") continue;
    throw new Error(`Expected ${width} squares in row ${index} of "${notation}", but found ${row.length}.`);
  }
  if (side && (width > side || items.length > side)) {
    throw new Error(`Expected at most ${side} rows of ${side}, but found ${items.length} of ${width}.`);
  }

  const square = (item: string): Square => {
    if (item === "_" || item === "") return { holds: "nothing", shows: "", source: '""' };
    if (kind !== "grid" && !PIECES[kind].includes(item)) {
      const allowed = [...PIECES[kind]].join(", ");
      throw new Error(`Expected ${allowed} or _ in a ${kind} board, but found "${item}".`);
    }
    return { holds: kind === "grid" ? "text" : "piece", shows: item, source: JSON.stringify(item) };
  };
  return { kind, flat: false, rows: items.map((row) => row.map(square)) };
}

/** Reads `0,1 2,2`: squares of the board, each as `row,col`. */
export function parseSpots(notation: string, board: Board): Spot[] {
  return (notation.match(/\S+/g) ?? []).map((pair) => {
    const match = /^(\d+),(\d+)$/.exec(pair);
    const [row, col] = [Number(match?.[1]), Number(match?.[2])];
    if (board.rows[row]?.[col]) return [row, col];
    throw new Error(`Expected a square of the board as row,col, such as 0,1, but found "${pair}".`);
  });
}
