const move = (board: string[][], row: number, col: number, player: string) =>
  board.map((line, r) => line.map((square, c) => (r === row && c === col ? player : square)));
