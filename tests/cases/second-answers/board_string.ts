const boardString = (board: string[][]) =>
  board.reduce((text, row) => `${text}\n${row.map((square) => square || "_").join("")}`, "").slice(1);
