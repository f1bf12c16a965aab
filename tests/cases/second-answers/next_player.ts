const nextPlayer = (board: string[][], justMoved: string) =>
  [getOppositeColor(justMoved), justMoved].find((color) => hasValidMoves(board, color));
