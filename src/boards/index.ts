export {
  type Board,
  type BoardKind,
  compareBoards,
  type Spot,
} from "./board.ts";
export { parseBoard, parseSpots } from "./notation.ts";
export { drawSquare, UNIT } from "./pieces.ts";
export { recogniseBoard } from "./recognise.ts";
export { boardSvg } from "./svg.ts";
export { boardText } from "./text.ts";
export { boardWords, squareWords } from "./words.ts";
