// Your discs are the words `"WHITE"` and `"BLACK"`. Quotes make a string of those very letters.
// How do you get the value that a variable holds?
const EMPTY = "・";

function new_cells(): string[] {
  const cells = Array(64).fill(EMPTY);
  cells[27] = "WHITE";
  cells[28] = "BLACK";
  cells[35] = "BLACK";
  cells[36] = "WHITE";
  return cells;
}
