const internalBoard = [..."........."];
const insertInternalLetter = (row: number, col: number, letter: string) =>
  internalBoard.splice(3 * row + col, 1, letter);
const getInternalSpot = (row: number, col: number) => internalBoard.at(compute_location(row, col));
const clearInternalBoard = () => internalBoard.fill(".");
