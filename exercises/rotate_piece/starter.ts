function rotate_piece(piece: string[][]): string[][] {
  // Return a new grid, turned a quarter clockwise.
  return []; // Replace this line.
}
