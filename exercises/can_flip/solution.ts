const BLACK = "●";
const WHITE = "○";
const EMPTY = "・";

const DIRECTIONS: Record<string, [number, number]> = {
  ul: [-1, -1],
  up: [0, -1],
  ur: [1, -1],
  lt: [-1, 0],
  rt: [1, 0],
  dl: [-1, 1],
  dn: [0, 1],
  dr: [1, 1],
};

function on_board(x: number, y: number): boolean {
  return x >= 0 && x < 8 && y >= 0 && y < 8;
}

function flips_along(cells: string[], x: number, y: number, dx: number, dy: number, turn: string): boolean {
  let opponent = BLACK;
  if (turn === BLACK) {
    opponent = WHITE;
  }
  let count = 0;
  x += dx;
  y += dy;
  while (on_board(x, y) && cells[y * 8 + x] === opponent) {
    count++;
    x += dx;
    y += dy;
  }
  return count > 0 && on_board(x, y) && cells[y * 8 + x] === turn;
}

function can_flip(cells: string[], x: number, y: number, turn: string): boolean {
  if (cells[y * 8 + x] !== EMPTY) {
    return false;
  }
  for (const [dx, dy] of Object.values(DIRECTIONS)) {
    if (flips_along(cells, x, y, dx, dy, turn)) {
      return true;
    }
  }
  return false;
}
