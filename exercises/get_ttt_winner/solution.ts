function all_bunches(board: string[][]): string[][] {
  const bunches: string[][] = [];
  for (let i = 0; i < 3; i++) {
    bunches.push(board[i]);
    bunches.push([board[0][i], board[1][i], board[2][i]]);
  }
  bunches.push([board[0][0], board[1][1], board[2][2]]);
  bunches.push([board[2][0], board[1][1], board[0][2]]);
  return bunches;
}

function get_ttt_winner(board: string[][]): string {
  for (const bunch of all_bunches(board)) {
    if (check_bunch_match(bunch, "X")) {
      return "X";
    }
    if (check_bunch_match(bunch, "O")) {
      return "O";
    }
  }
  return "N";
}
