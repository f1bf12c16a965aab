const rotatePiece = (piece: string[][]) => piece[0].map((_, col) => piece.map((row) => row[col]).reverse());
