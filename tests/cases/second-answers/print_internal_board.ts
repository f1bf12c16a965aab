const text = (row: number) => internal_board.slice(3 * row, 3 * row + 3).join(" ");
const printInternalRow = (row: number) => console.log(text(row));
const printInternalBoard = () => console.log([0, 1, 2].map(text).join("\n"));
