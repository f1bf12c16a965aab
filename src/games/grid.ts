export type Grid = string[][];
export type Spot = [row: number, col: number];

export function makeGrid(rows: number, cols: number, fill: string): Grid {
  return Array.from({ length: rows }, () => Array<string>(cols).fill(fill));
}

export function copyGrid(grid: Grid): Grid {
  return grid.map((row) => [...row]);
}

/** The squares whose cells pass a test, in reading order. */
export function spotsWhere(grid: Grid, test: (cell: string, row: number, col: number) => boolean): Spot[] {
  return grid.flatMap((cells, row) =>
    cells.flatMap((cell, col): Spot[] => (test(cell, row, col) ? [[row, col]] : [])),
  );
}
