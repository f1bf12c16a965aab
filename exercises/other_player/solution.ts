function other_player(mark: string): string {
  if (mark === "X") {
    return "O";
  } else {
    return "X";
  }
}
