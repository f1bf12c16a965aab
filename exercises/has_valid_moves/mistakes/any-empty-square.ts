// Your function says yes whenever there is an empty square.
// In Reversi, an empty square is not enough. What else must a move do?
function has_valid_moves(board: string[][], color: string): boolean {
  for (const row of board) {
    if (row.includes("E")) {
      return true;
    }
  }
  return false;
}
