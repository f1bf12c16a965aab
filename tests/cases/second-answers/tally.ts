const tally = (cells: string[]) =>
  new Map(cells.map((cell) => [cell, cells.filter((other) => other === cell).length]));
