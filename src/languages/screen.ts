/** Printed text as a terminal would leave it: with colours, and with what was written over or cleared gone. */

const COLOURS = ["black", "red", "green", "yellow", "blue", "magenta", "cyan", "white"] as const;
type Colour = (typeof COLOURS)[number];

interface Style {
  colour?: Colour;
  background?: Colour;
  bold?: boolean;
  underline?: boolean;
  inverse?: boolean;
}

export interface StyledText extends Style {
  text: string;
}

export const CLEAR_SCREEN = "\x1b[2J\x1b[H";

/** How many blanks and blank lines the cursor may leave behind it, in all. After that it stays within the text. */
const MOST_BLANKS = 100_000;

// biome-ignore-start lint/suspicious/noControlCharactersInRegex: they are what a terminal obeys
const OBEYED = /[\x07\b\r\x1b]/;
/** A control sequence, which may be unfinished; a title or a link; a short escape; or any one character. */
const TOKEN = /\x1b\[([0-?]*)[ -/]*([@-~])?|\x1b\][^\x07\x1b\n]*|\x1b[ -/]*[0-~]?|[\s\S]/gu;
// biome-ignore-end lint/suspicious/noControlCharactersInRegex: they are what a terminal obeys

/** The basic colour that is nearest to one of the 256 (`5;n`) or to an exact one (`2;r;g;b`). */
function nearest([form, ...values]: number[]): Colour | undefined {
  const [index = 0] = values;
  if (form === 5 && index < 16) return COLOURS[index % 8];
  if (form === 5 && index > 231) return index > 243 ? "white" : "black";
  const levels = form === 5 ? [36, 6, 1].map((size) => Math.floor((index - 16) / size) % 6) : values;
  const half = Math.max(...levels) / 2;
  return COLOURS[levels.reduce((bits, level, place) => bits + (level > half ? 1 << place : 0), 0)];
}

function restyled(before: Style, codes: number[]): Style {
  let style = { ...before };
  for (let index = 0; index < codes.length; index++) {
    const code = codes[index] ?? 0;
    const part = (code >= 40 && code < 50) || code >= 100 ? "background" : "colour";
    if (code === 0) style = {};
    else if (code === 1 || code === 22) style.bold = code === 1;
    else if (code === 4 || code === 24) style.underline = code === 4;
    else if (code === 7 || code === 27) style.inverse = code === 7;
    else if (code === 38 || code === 48) {
      const length = codes[index + 1] === 5 ? 2 : 4;
      style[part] = nearest(codes.slice(index + 1, index + 1 + length));
      index += length;
    } else if ((code >= 30 && code < 50) || (code >= 90 && code < 108)) style[part] = COLOURS[code % 10];
  }
  return style;
}

type Cell = [character: string, style: Style];
const PLAIN: Style = {};
const BLANK: Cell = [" ", PLAIN];

class Screen {
  rows: Cell[][] = [[]];
  #row = 0;
  #column = 0;
  #style = PLAIN;
  #blanks = MOST_BLANKS;

  get #cells(): Cell[] {
    return this.rows[this.#row] ?? [];
  }

  #move(row: number, column: number): void {
    while (this.rows.length <= row && this.#blanks-- > 0) this.rows.push([]);
    this.#row = Math.max(0, Math.min(row, this.rows.length - 1));
    this.#column = Math.max(0, column);
  }

  #clear(): void {
    this.rows = [[]];
    this.#move(0, 0);
  }

  #eraseInLine(part: number): void {
    const cells = this.#cells;
    if (part !== 1) cells.splice(part === 0 ? this.#column : 0);
    else
      for (let at = Math.min(this.#column, cells.length - 1); at >= 0 && this.#blanks-- > 0; at--)
        cells[at] = BLANK;
  }

  /** One control sequence. Those that change nothing to read, such as hiding the cursor, are dropped. */
  obey(command: string, numbers: number[]): void {
    const [first = 0, second = 0] = numbers;
    const [row, column, count] = [this.#row, this.#column, first || 1];
    if (command === "m") this.#style = restyled(this.#style, numbers);
    else if (command === "A" || command === "F") this.#move(row - count, command === "A" ? column : 0);
    else if (command === "B" || command === "E") this.#move(row + count, command === "B" ? column : 0);
    else if (command === "C") this.#move(row, column + count);
    else if (command === "D") this.#move(row, column - count);
    else if (command === "G") this.#move(row, count - 1);
    else if (command === "H" || command === "f") this.#move(count - 1, second - 1);
    else if (command === "K") this.#eraseInLine(first);
    else if (command === "J" && first >= 2) this.#clear();
    else if (command === "J" && first === 0) {
      this.#eraseInLine(0);
      this.rows.splice(row + 1);
    }
  }

  write(token: string): void {
    if (token === "\n") {
      if (this.#row === this.rows.length - 1) this.rows.push([]);
      this.#move(this.#row + 1, 0);
    } else if (token === "\r") this.#column = 0;
    else if (token === "\b") this.#move(this.#row, this.#column - 1);
    else if (token === "\x1bc") {
      this.#style = PLAIN;
      this.#clear();
    } else if (!OBEYED.test(token)) {
      const cells = this.#cells;
      while (cells.length < this.#column && this.#blanks-- > 0) cells.push(BLANK);
      this.#column = Math.min(this.#column, cells.length);
      cells[this.#column++] = [token, this.#style];
    }
  }
}

/** What is left on the screen, in stretches of one style. */
export function screenOf(printed: string): StyledText[] {
  if (!OBEYED.test(printed)) return [{ text: printed }];
  const screen = new Screen();
  for (const [token, numbers = "", command] of printed.matchAll(TOKEN)) {
    if (!command) screen.write(token);
    else if (/^[\d;]*$/.test(numbers)) screen.obey(command, numbers.split(";").map(Number));
  }
  const stretches: StyledText[] = [];
  let last: Style | undefined;
  const add = ([text, style]: Cell) => {
    const open = style === last && stretches.at(-1);
    if (open) open.text += text;
    else stretches.push({ ...style, text });
    last = style;
  };
  for (const [index, cells] of screen.rows.entries()) {
    if (index > 0) add(["\n", last ?? PLAIN]);
    cells.forEach(add);
  }
  return stretches;
}

/** What is left on the screen, without its colours. */
export function screenText(printed: string): string {
  return screenOf(printed)
    .map(({ text }) => text)
    .join("");
}

/** Whether the text holds something that a terminal would obey, and so not show. */
export function hasTerminalCodes(printed: string): boolean {
  return OBEYED.test(printed);
}
