// Your empty squares hold `""`, a string with nothing in it.
// It is hard to see, but a letter grid's empty square holds one character. Which?
function to_letters(board: number[][]): string[][] {
  const letters = ["", "X", "O"];
  return board.map((row) => row.map((number) => letters[number]));
}
