const show = () => [0, 1, 2].forEach((row) => printInternalRow(row));

const player = (letter: string, draw: (row: number, col: number) => void) => (row: number, col: number) => {
  insertInternalLetter(row, col, letter);
  show();
  draw(row, col);
};

const playX = player("X", drawX);
const playO = player("O", drawO);

function resetGame() {
  internal_board.fill(".");
  clearGraphicsBoard();
  show();
}
