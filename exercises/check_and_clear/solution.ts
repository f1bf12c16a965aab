function print_well(board: string[][]): void {
  for (const row of board) {
    let text = "";
    for (const square of row) {
      if (square === "") {
        text += "_";
      } else {
        text += square;
      }
    }
    console.log(text);
  }
}

function check_and_clear(board: string[][]): void {
  const width = board[0].length;
  for (let i = 0; i < board.length; i++) {
    if (check_row_complete(board[i])) {
      board.splice(i, 1);
      board.unshift(Array(width).fill(""));
    }
  }
  print_well(board);
}
