const LINES = ["012", "345", "678", "036", "147", "258", "048", "246"];
const isWinner = (board: string[][], player: string) =>
  LINES.some((line) => [...line].every((spot) => board.flat()[Number(spot)] === player));
const isBoardFull = (board: string[][]) => board.flat().join("").length === 9;
