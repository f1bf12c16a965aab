// You return the digit zero, `"0"`. It looks very like the capital letter `"O"`,
// but to a computer they are as different as 7 and Q.
function other_player(mark: string): string {
  if (mark === "X") {
    return "0";
  }
  return "X";
}
