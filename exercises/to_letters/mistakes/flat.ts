// All nine letters are right, but they are in one flat list. Each row of numbers needs its own list of letters.
function to_letters(board: number[][]) {
  const letters = [" ", "X", "O"];
  const grid = [];
  for (const row of board) {
    for (const number of row) {
      grid.push(letters[number]);
    }
  }
  return grid;
}
