function play_x(row: number, col: number): void {
  draw_x(row, col);
  insert_internal_letter(row, col, "X");
  print_internal_board();
}

function play_o(row: number, col: number): void {
  draw_o(row, col);
  insert_internal_letter(row, col, "O");
  print_internal_board();
}

function reset_game(): void {
  clear_graphics_board();
  clear_internal_board();
  print_internal_board();
}
