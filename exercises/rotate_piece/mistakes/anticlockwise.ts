// That is a perfect quarter turn, but anticlockwise.
// Turn a sheet of paper clockwise. Which column ends up along the top?
function rotate_piece(piece: string[][]): string[][] {
  const turned: string[][] = [];
  for (let col = piece[0].length - 1; col >= 0; col--) {
    turned.push(piece.map((row) => row[col]));
  }
  return turned;
}
