function rotate_piece(piece: string[][]): string[][] {
  const turned: string[][] = [];
  for (let col = 0; col < piece[0].length; col++) {
    const new_row: string[] = [];
    for (let row = piece.length - 1; row >= 0; row--) {
      new_row.push(piece[row][col]);
    }
    turned.push(new_row);
  }
  return turned;
}
