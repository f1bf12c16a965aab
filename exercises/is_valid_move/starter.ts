// Each direction is a step: [d_row, d_col].
const DIRECTIONS = [[-1, -1], [-1, 0], [-1, 1], [0, -1], [0, 1], [1, -1], [1, 0], [1, 1]];

function on_board(row: number, col: number): boolean {
  return row >= 0 && row < 8 && col >= 0 && col < 8;
}

function is_valid_move(board: string[][], color: string, row: number, col: number): boolean {
  // "B" is black, "W" is white and "E" is empty.
  return false; // Replace this line.
}
