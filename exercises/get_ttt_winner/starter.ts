function get_ttt_winner(board: string[][]): string {
  // Return "X", "O", or "N" for nobody.
  // You can call check_bunch_match(bunch, symbol).
  return "?"; // Replace this line.
}
