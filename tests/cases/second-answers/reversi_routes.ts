type Game = { board: string[][]; currentPlayer: string | null };

const initializeGame = (): Game => ({ board: initializeBoard(), currentPlayer: "B" });

function playMove({ board, currentPlayer }: Game, row: number, col: number) {
  if (!currentPlayer || !isValidMove(board, currentPlayer, row, col)) {
    return { valid: false, newBoard: board, nextPlayer: currentPlayer };
  }
  const newBoard = structuredClone(board);
  performMove(newBoard, currentPlayer, row, col);
  return { valid: true, newBoard, nextPlayer: nextPlayer(newBoard, currentPlayer) };
}
