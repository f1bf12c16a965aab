const makeGrid = <T>(rows: number, cols: number, fill: T): T[][] =>
  JSON.parse(JSON.stringify(Array(rows).fill(Array(cols).fill(fill))));
