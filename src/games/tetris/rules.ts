// A cell is a piece's letter, or "". No function changes the grid that it is given.
import { copyGrid, type Grid, makeGrid } from "../grid.ts";

/** The well without its full rows, and with as many empty ones on top. */
export function clearRows(well: Grid): Grid {
  const kept = copyGrid(well).filter((row) => row.includes(""));
  return [...makeGrid(well.length - kept.length, well[0]?.length ?? 0, ""), ...kept];
}

/** A quarter turn clockwise. */
export function rotate(piece: Grid): Grid {
  return (piece[0] ?? []).map((_, col) => piece.map((row) => row[col] ?? "").reverse());
}
