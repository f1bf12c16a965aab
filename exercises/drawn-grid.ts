export type Grid = string[][];

/** The grid drawn as `"OX_/XXX/_OO"`: a slash between rows, and `_` for each square that holds `empty`. */
export function grid(drawing: string, empty = ""): Grid {
  return drawing.split("/").map((row) => [...row].map((square) => (square === "_" ? empty : square)));
}
