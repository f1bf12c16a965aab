function print_internal_row(row: number): void {
  const { [3 * row]: left, [3 * row + 1]: middle, [3 * row + 2]: right } = internal_board;
  console.log(`${left} ${middle} ${right}`);
}

function print_internal_board(): void {
  (function climb(row: number): void {
    if (row > 0) climb(row - 1);
    print_internal_row(row);
  })(2);
}
