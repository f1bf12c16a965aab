function is_winner(board: string[][], player: string): boolean {
  // Has player three in a line?
  return false; // Replace this line.
}

function is_board_full(board: string[][]): boolean {
  // An empty square is "".
  return false; // Replace this line.
}
