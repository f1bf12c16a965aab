// Each row is followed by `undefined`, which is what a function gives back when it has no `return`.
// `print_internal_row` does its own printing. Does its result need printing too?
function print_internal_row(row: number) {
  console.log(get_internal_spot(row, 0), get_internal_spot(row, 1), get_internal_spot(row, 2));
}

function print_internal_board() {
  for (let row = 0; row < 3; row++) {
    console.log(print_internal_row(row));
  }
}
