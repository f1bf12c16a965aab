// `boardwork/games`: the rules, for suites to check answers against.
export type { Grid, Spot } from "./grid.ts";
export { seededRandom } from "./random.ts";
export * as reversi from "./reversi/rules.ts";
export * as tetris from "./tetris/rules.ts";
export * as ticTacToe from "./tic-tac-toe.ts";
