const DIRECTIONS = [[-1, -1], [-1, 0], [-1, 1], [0, -1], [0, 1], [1, -1], [1, 0], [1, 1]];

function on_board(row: number, col: number): boolean {
  return row >= 0 && row < 8 && col >= 0 && col < 8;
}

function perform_move(board: string[][], color: string, row: number, col: number): boolean {
  // Change board in place. Return true, or false for an illegal move.
  return false; // Replace this line.
}
