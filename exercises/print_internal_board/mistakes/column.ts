// You print a column where a row should be, so the board comes out flipped.
// Along one row, which number stays the same, and which goes 0, 1, 2?
function print_internal_row(row: number) {
  console.log(get_internal_spot(0, row), get_internal_spot(1, row), get_internal_spot(2, row));
}

function print_internal_board() {
  for (let row = 0; row < 3; row++) {
    print_internal_row(row);
  }
}
