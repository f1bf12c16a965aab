function move(board: string[][], row: number, col: number, player: string): string[][] {
  // Return a new board. Do not change the old one.
  return []; // Replace this line.
}
