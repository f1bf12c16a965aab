// When the game is over, you return a string. The value for "nobody" is written without quotes.
function next_player(board: string[][], just_moved: string): string | null {
  const opponent = get_opposite_color(just_moved);
  if (has_valid_moves(board, opponent)) {
    return opponent;
  }
  if (has_valid_moves(board, just_moved)) {
    return just_moved;
  }
  return "null";
}
