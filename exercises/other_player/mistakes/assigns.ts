// Your function answers `"O"` for both marks. It needs a condition that is true for only one of them.
// Remember that `===` asks a question, while `=` changes a variable.
function other_player(mark: string): string {
  if (mark = "X") {
    return "O";
  }
  return "X";
}
