function board_string(board: string[][]): string {
  // Return the text. Do not print it.
  return ""; // Replace this line.
}
