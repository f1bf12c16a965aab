const SIDE = 300 / 3;

const clearGraphicsBoard = () => {
  clearCanvas();
  for (const at of [SIDE, 2 * SIDE]) {
    line(0, at, 300, at);
    line(at, 0, at, 300);
  }
};

const drawX = (row: number, col: number) => {
  const [left, top] = [col * SIDE, row * SIDE];
  line(left + 2, top + 2, left + SIDE - 2, top + SIDE - 2);
  line(left + 2, top + SIDE - 2, left + SIDE - 2, top + 2);
};

const drawO = (row: number, col: number) => circle((col + 0.5) * SIDE, (row + 0.5) * SIDE, 48);
