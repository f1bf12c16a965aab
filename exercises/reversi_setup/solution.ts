function initialize_board(): string[][] {
  const board: string[][] = [];
  for (let row = 0; row < 8; row++) {
    board.push(Array(8).fill("E"));
  }
  board[3][3] = "W";
  board[3][4] = "B";
  board[4][3] = "B";
  board[4][4] = "W";
  return board;
}

function get_opposite_color(color: string): string {
  if (color === "B") {
    return "W";
  }
  return "B";
}

function count_discs(board: string[][]): [number, number] {
  let black = 0;
  let white = 0;
  for (const row of board) {
    for (const square of row) {
      if (square === "B") {
        black++;
      } else if (square === "W") {
        white++;
      }
    }
  }
  return [black, white];
}
