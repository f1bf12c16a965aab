function check_and_clear(board: string[][]): void {
  // 1. Change board in place. You can call check_row_complete(row).
  // 2. Print it, with _ for an empty square.
}
