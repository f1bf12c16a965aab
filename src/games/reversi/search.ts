// Alpha-beta on a 10×10 array with a rim, which is many times quicker than the grid that the rules use.
import type { Grid, Spot } from "../grid.ts";
import type { Colour } from "./rules.ts";

/** 1 is the player who is searching, -1 the other, 0 empty and 2 the rim. */
type Cells = Int8Array;

const STEPS = [-11, -10, -9, -1, 1, 9, 10, 11];
const QUARTER = [
  [120, -20, 20, 5],
  [-20, -40, -5, -5],
  [20, -5, 15, 3],
  [5, -5, 3, 3],
];
const MOBILITY = 8;
const WON = 100_000;

/** What a square is worth to hold: corners never turn, and their neighbours give them away. */
export function weightOf([row, col]: Spot): number {
  return QUARTER[Math.min(row, 7 - row)]?.[Math.min(col, 7 - col)] ?? 0;
}

const indexOf = ([row, col]: Spot) => 11 + row * 10 + col;

/** Best first, so that more of the tree is pruned. */
const SQUARES = Array.from({ length: 64 }, (_, n): Spot => [n >> 3, n & 7])
  .map((spot) => ({
    index: indexOf(spot),
    weight: weightOf(spot),
    corner: indexOf([spot[0] < 4 ? 0 : 7, spot[1] < 4 ? 0 : 7]),
  }))
  .sort((a, b) => b.weight - a.weight);

/** The move that looks best `depth` moves ahead. Of equals, the first. */
export function searchBest(board: Grid, colour: Colour, choices: Spot[], depth: number): Spot | undefined {
  const cells = new Int8Array(100).fill(2);
  for (const [n, cell] of board.flat().entries()) {
    cells[indexOf([n >> 3, n & 7])] = cell === "E" ? 0 : cell === colour ? 1 : -1;
  }
  let best: Spot | undefined;
  let alpha = -Infinity;
  for (const spot of choices) {
    const score = -search(after(cells, indexOf(spot), 1), -1, depth - 1, -Infinity, -alpha);
    if (score > alpha) [best, alpha] = [spot, score];
  }
  return best;
}

function search(cells: Cells, player: number, depth: number, floor: number, beta: number): number {
  if (depth === 0) return estimate(cells, player);
  let best = -Infinity;
  for (const { index } of SQUARES) {
    if (!isLegal(cells, index, player)) continue;
    const score = -search(after(cells, index, player), -player, depth - 1, -beta, -Math.max(floor, best));
    best = Math.max(best, score);
    if (best >= beta) break;
  }
  if (best > -Infinity) return best;
  if (mobility(cells, -player) > 0) return -search(cells, -player, depth, -beta, -floor);
  return outcome(cells, player);
}

function estimate(cells: Cells, player: number): number {
  const [mine, theirs] = [mobility(cells, player), mobility(cells, -player)];
  if (mine + theirs === 0) return outcome(cells, player);
  let score = 0;
  for (const { index, weight, corner } of SQUARES) {
    // Once a corner is taken, the squares near it cannot give it away.
    score += (cells[index] ?? 0) * (weight < 0 && cells[corner] !== 0 ? 5 : weight);
  }
  return score * player + MOBILITY * (mine - theirs);
}

function outcome(cells: Cells, player: number): number {
  const lead = player * SQUARES.reduce((sum, { index }) => sum + (cells[index] ?? 0), 0);
  return Math.sign(lead) * WON + lead;
}

function mobility(cells: Cells, player: number): number {
  let count = 0;
  for (const { index } of SQUARES) if (isLegal(cells, index, player)) count++;
  return count;
}

function isLegal(cells: Cells, index: number, player: number): boolean {
  if (cells[index] !== 0) return false;
  for (const step of STEPS) if (enclosed(cells, index, step, player) > 0) return true;
  return false;
}

function enclosed(cells: Cells, index: number, step: number, player: number): number {
  let far = 1;
  while (cells[index + far * step] === -player) far++;
  return cells[index + far * step] === player ? far - 1 : 0;
}

function after(cells: Cells, index: number, player: number): Cells {
  const next = cells.slice();
  next[index] = player;
  for (const step of STEPS) {
    for (let far = enclosed(cells, index, step, player); far > 0; far--) next[index + far * step] = player;
  }
  return next;
}
