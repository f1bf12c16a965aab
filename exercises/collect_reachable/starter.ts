function collect_reachable(board: string[][], player: string): string[][][] {
  // Base case: the game is over.
  // Recursive case: this board, and all that follows each move.
  return []; // Replace this line.
}
