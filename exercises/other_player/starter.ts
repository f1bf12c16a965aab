function other_player(mark: string) {
  // Return the mark of the player who goes next.
}
