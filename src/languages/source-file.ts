export const PROGRAM_BYTES = 200_000;

/** A file that cannot be a program. The message names the cause and the way out. */
export class SourceError extends Error {
  override name = "SourceError";
}

export interface DecodedText {
  text: string;
  encoding: "utf-8" | "utf-16le" | "utf-16be" | "windows-1252";
  bom: boolean;
}

/** Without a byte-order mark, UTF-16 shows as a zero in every other byte. */
function unmarkedUtf16(bytes: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  const sample = bytes.subarray(0, 400);
  const zeros = (parity: number) => sample.filter((byte, i) => byte === 0 && i % 2 === parity).length;
  const [even, odd] = [zeros(0), zeros(1)];
  if (odd > sample.length / 4 && even < odd / 8) return "utf-16le";
  if (even > sample.length / 4 && odd < even / 8) return "utf-16be";
  return undefined;
}

/** Text as editors and spreadsheets save it. Line ends are left alone. */
export function decodeText(bytes: Uint8Array): DecodedText {
  const startsWith = (...mark: number[]) => mark.every((byte, i) => bytes[i] === byte);
  const marked = startsWith(0xff, 0xfe) ? "utf-16le" : startsWith(0xfe, 0xff) ? "utf-16be" : undefined;
  const wide = marked ?? unmarkedUtf16(bytes);
  if (wide) return { text: new TextDecoder(wide).decode(bytes), encoding: wide, bom: marked !== undefined };
  const bom = startsWith(0xef, 0xbb, 0xbf);
  try {
    return { text: new TextDecoder("utf-8", { fatal: !bom }).decode(bytes), encoding: "utf-8", bom };
  } catch {
    return { text: new TextDecoder("windows-1252").decode(bytes), encoding: "windows-1252", bom };
  }
}

/** Why a program of this many bytes is refused, if it is. */
export function sizeProblem(bytes: number, subject: string): string | undefined {
  if (bytes <= PROGRAM_BYTES) return undefined;
  const size = Math.ceil(bytes / 1000).toLocaleString("en");
  return `${subject} is too big: ${size} KB, and a program may be ${PROGRAM_BYTES / 1000} KB at most. Keep only the code for this exercise.`;
}

/** A program from a file's bytes, with plain line ends. */
export function readSource(bytes: Uint8Array, fileName: string): string {
  const tooBig = sizeProblem(bytes.length, fileName);
  if (tooBig) throw new SourceError(tooBig);
  let text = decodeText(bytes).text.replace(/\r\n?/g, "\n");
  // Some Windows tools end a text file with Ctrl-Z.
  if (text.endsWith("\x1a")) text = text.slice(0, -1);
  // biome-ignore lint/suspicious/noControlCharactersInRegex: these are what marks a binary file
  if (/[\x00-\x08\x0e-\x1a]/.test(text)) {
    throw new SourceError(
      `${fileName} is a binary file, not text. Save the program as a plain .py or .ts file.`,
    );
  }
  if (text.startsWith("{\\rtf")) {
    throw new SourceError(`${fileName} is rich text (RTF). Save it again as plain text.`);
  }
  if (text.trim() === "")
    throw new SourceError(`${fileName} is empty. Write the program in it, and save it.`);
  return text;
}
