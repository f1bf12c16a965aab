function print_internal_row(row: number) {
  const left = get_internal_spot(row, 0);
  const middle = get_internal_spot(row, 1);
  const right = get_internal_spot(row, 2);
  console.log(left, middle, right);
}

function print_internal_board() {
  for (let row = 0; row < 3; row++) {
    print_internal_row(row);
  }
}
