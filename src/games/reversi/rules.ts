// A board is 8×8, of "B", "W" and "E". No function changes the board that it is given.
import { copyGrid, type Grid, makeGrid, type Spot, spotsWhere } from "../grid.ts";
import { pick, seededRandom } from "../random.ts";

export type Colour = "B" | "W";

export interface Position {
  board: Grid;
  turn: Colour;
}

const DIRECTIONS = [-1, 0, 1]
  .flatMap((down) => [-1, 0, 1].map((across): Spot => [down, across]))
  .toSpliced(4, 1);

export function startingBoard(): Grid {
  const board = makeGrid(8, 8, "E");
  board[3]?.splice(3, 2, "W", "B");
  board[4]?.splice(3, 2, "B", "W");
  return board;
}

export function opponent(colour: Colour): Colour {
  return colour === "B" ? "W" : "B";
}

/** The discs that a move would turn: none if it is illegal or off the board. */
export function flips(board: Grid, colour: Colour, [row, col]: Spot): Spot[] {
  if (board[row]?.[col] !== "E") return [];
  const other = opponent(colour);
  const turned: Spot[] = [];
  for (const [down, across] of DIRECTIONS) {
    let far = 1;
    while (board[row + far * down]?.[col + far * across] === other) far++;
    if (board[row + far * down]?.[col + far * across] !== colour) continue;
    for (let step = 1; step < far; step++) turned.push([row + step * down, col + step * across]);
  }
  return turned;
}

/** The legal moves, in reading order. */
export function moves(board: Grid, colour: Colour): Spot[] {
  return spotsWhere(board, (_, row, col) => flips(board, colour, [row, col]).length > 0);
}

/** The board after a move. An illegal move changes nothing. */
export function play(board: Grid, colour: Colour, spot: Spot): Grid {
  const next = copyGrid(board);
  const turned = flips(board, colour, spot);
  if (turned.length > 0) for (const [row, col] of [spot, ...turned]) next[row]?.splice(col, 1, colour);
  return next;
}

/** Nobody, once the game is over. */
export function nextPlayer(board: Grid, justMoved: Colour): Colour | undefined {
  return [opponent(justMoved), justMoved].find((colour) => moves(board, colour).length > 0);
}

export function countDiscs(board: Grid): [black: number, white: number] {
  const count = (colour: Colour) => board.flat().filter((cell) => cell === colour).length;
  return [count("B"), count("W")];
}

/** Each position of one game of random moves, from the start. In every one, `turn` has a move. */
export function randomGame(seed: number): Position[] {
  const random = seededRandom(seed);
  const game: Position[] = [];
  let board = startingBoard();
  for (let turn: Colour | undefined = "B"; turn; turn = nextPlayer(board, turn)) {
    game.push({ board, turn });
    board = play(board, turn, pick(moves(board, turn), random));
  }
  return game;
}
