function play_x(row: number, col: number): void {
  // The picture, the memory, then print.
}

function play_o(row: number, col: number): void {
  // The same for O.
}

function reset_game(): void {
  // Clear both, then print.
}
