function value(board: string[][], view: string): number {
  // Base cases: the game is over.
  // Recursive case: the best value that view can reach in one move.
  return 99; // Replace this line.
}
