import { type Board, type BoardOptions, hasSpot, widthOf } from "./board.ts";

/** A board as lines of one length for a terminal: `_` for empty, and brackets round a marked square. */
export function boardText(board: Board, options: BoardOptions = {}): string[] {
  const texts = board.rows.map((cells, row) =>
    cells.map((square, col) => {
      const asCode = hasSpot(options.spelt, row, col) || /^\d$/.test(square.source);
      // Control characters would be obeyed by the terminal.
      return (asCode ? square.source : square.shows || "_").replace(/\p{Cc}/gu, "?");
    }),
  );
  const columns = Array.from({ length: widthOf(board) }, (_, col) => String(col));
  const width = Math.max(
    ...[...texts.flat(), ...(options.numbers ? columns : [])].map((text) => text.length),
  );
  const gutter = (text: string) =>
    options.numbers ? `${text.padStart(String(texts.length - 1).length)} ` : "";
  const line = (cells: string[], row: number) =>
    cells
      .map((text, col) => (hasSpot(options.marks, row, col) ? `[${text}]` : ` ${text} `).padEnd(width + 2))
      .join("")
      .padEnd(columns.length * (width + 2));

  const lines = texts.map((cells, row) => gutter(String(row)) + line(cells, row));
  return options.numbers ? [gutter("") + line(columns, -1), ...lines] : lines;
}
