// The letters are right, but they are stuck together. What should come between one square and the next?
function print_internal_row(row: number) {
  console.log(get_internal_spot(row, 0) + get_internal_spot(row, 1) + get_internal_spot(row, 2));
}

function print_internal_board() {
  for (let row = 0; row < 3; row++) {
    print_internal_row(row);
  }
}
