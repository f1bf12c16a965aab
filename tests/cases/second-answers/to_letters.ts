const toLetters = (board: number[][]) => Array.from(board, (row) => Array.from(row, (n) => " XO"[n]));
