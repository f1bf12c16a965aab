import { type Board, type BoardKind, type BoardOptions, hasSpot, type Square, widthOf } from "./board.ts";

const NAMES: Record<BoardKind, string> = {
  "tic-tac-toe": "Tic-tac-toe board",
  tetris: "Tetris grid",
  reversi: "Reversi board",
  grid: "Grid",
};

export function squareWords(kind: BoardKind, square: Square): string {
  if (square.holds === "nothing") return "empty";
  if (kind === "reversi" && square.holds === "piece") return square.shows === "B" ? "black" : "white";
  return square.shows;
}

/** A board as a screen reader should say it. */
export function boardWords(board: Board, options: BoardOptions = {}): string {
  const rows = board.rows.map((cells, row) => {
    const words = cells.map((square, col) =>
      hasSpot(options.spelt, row, col) ? spell(square) : squareWords(board.kind, square),
    );
    if (words.length === 0) return "no squares";
    if (words.every((word) => word === "empty")) return "empty";
    return (words.length > 4 && board.kind !== "grid" ? runs(words).map(countRun) : words).join(", ");
  });
  const sentences = runs(rows).map(({ word, first, length }) =>
    length === 1 ? `Row ${first}: ${word}.` : `Rows ${first} to ${first + length - 1}: ${word}.`,
  );
  const marks = (options.marks ?? []).filter(([row, col]) => board.rows[row]?.[col]);
  if (marks.length > 8) sentences.push(`${marks.length} squares are marked.`);
  else if (marks.length > 0) {
    sentences.push(`Marked: ${marks.map(([row, col]) => `row ${row} column ${col}`).join(", ")}.`);
  }
  return [`${NAMES[board.kind]}, ${board.rows.length} by ${widthOf(board)}.`, ...sentences].join(" ");
}

function spell({ source }: Square): string {
  return (
    { "": "an empty string", " ": "a space", ".": "a full stop" }[source.replace(/^["']|["']$/g, "")] ??
    source
  );
}

interface Run {
  word: string;
  first: number;
  length: number;
}

function runs(words: string[]): Run[] {
  const found: Run[] = [];
  for (const [first, word] of words.entries()) {
    const last = found.at(-1);
    if (last?.word === word) last.length++;
    else found.push({ word, first, length: 1 });
  }
  return found;
}

function countRun({ word, length }: Run): string {
  return length === 1 ? word : `${length} ${word}`;
}
