function* walk(board: string[][], turn: string): Generator<string[][]> {
  if (!isWinner(board, "X") && !isWinner(board, "O")) {
    for (let spot = 8; spot >= 0; spot--) {
      const [r, c] = [Math.floor(spot / 3), spot % 3];
      if (!board[r][c]) yield* walk(move(board, r, c, turn), otherPlayer(turn));
    }
  }
  yield structuredClone(board);
}

const collectReachable = (board: string[][], player: string) => [...walk(board, player)];
