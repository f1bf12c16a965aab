const getColumn = <T>(board: T[][], col: number) => board.flat().filter((_, at) => at % board[0].length === col);
