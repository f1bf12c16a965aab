function next_player(board: string[][], just_moved: string): string | null {
  // Return "B", "W", or null when the game is over.
  return "?"; // Replace this line.
}
