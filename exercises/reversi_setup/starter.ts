function initialize_board(): string[][] {
  // "B" is black, "W" is white and "E" is empty.
  return []; // Replace this line.
}

function get_opposite_color(color: string): string {
  return "?"; // Replace this line.
}

function count_discs(board: string[][]): [number, number] {
  // Return a pair: [black, white].
  return [-1, -1]; // Replace this line.
}
