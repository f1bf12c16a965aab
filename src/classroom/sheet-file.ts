import { decodeText, detectEncoding, UNICODE_OR_WESTERN } from "../text/decode.ts";
import { InputError } from "../text/input-error.ts";
import { refuseOversized } from "../text/json-file.ts";
import { t } from "../text/translate.ts";
import type { SheetText } from "./sheet.ts";

/** Another way to read a file's letters. */
interface Alphabet {
  encoding: string;
  title: string;
  /** The first words of the file that are not plain ASCII, read this way. */
  sample: string;
}

export interface SheetFile extends SheetText {
  encoding: string;
  /** Empty for a Unicode file. Any other is a guess, for the teacher to confirm or to change for one of these. */
  alphabets: Alphabet[];
}

/** Other one-byte alphabets are offered, not guessed: a short Western list can pass for any of them. */
const CANDIDATES = {
  ...UNICODE_OR_WESTERN,
  cp932: "shift_jis",
  // Not its superset, cp949: in a browser, a short Japanese list passes for that.
  euc_kr: "euc-kr",
  gb18030: "gb18030",
  big5hkscs: "big5",
};

const alphabetNames = () => ({
  "windows-1252": t("Western European", {}, "alphabet"),
  "windows-1250": t("Central European", {}, "alphabet"),
  "windows-1257": t("Baltic", {}, "alphabet"),
  "windows-1254": t("Turkish", {}, "alphabet"),
  "windows-1251": t("Cyrillic", {}, "alphabet"),
  "windows-1253": t("Greek", {}, "alphabet"),
  "windows-1255": t("Hebrew", {}, "alphabet"),
  "windows-1256": t("Arabic", {}, "alphabet"),
  "windows-874": t("Thai", {}, "alphabet"),
  "windows-1258": t("Vietnamese", {}, "alphabet"),
  shift_jis: t("Japanese", {}, "alphabet"),
  "euc-kr": t("Korean", {}, "alphabet"),
  gb18030: t("Simplified Chinese", {}, "alphabet"),
  big5: t("Traditional Chinese", {}, "alphabet"),
  macintosh: t("Western European, Mac", {}, "alphabet"),
  "iso-8859-2": t("Central European, ISO", {}, "alphabet"),
  "euc-jp": t("Japanese, EUC", {}, "alphabet"),
  "utf-8": t("Unicode", {}, "alphabet"),
});

function alphabetsOf(bytes: Uint8Array): Alphabet[] {
  const first = bytes.findIndex((byte) => byte > 0x7f);
  const start = bytes.subarray(Math.max(first - 20, 0), first + 400);
  return Object.entries(alphabetNames()).map(([encoding, title]) => {
    const cells = decodeText(start, encoding).text.split(/[\r\n\t,;"]/);
    const telling = cells.filter((cell) => /\P{ASCII}/u.test(cell)).slice(0, 2);
    return { encoding, title, sample: telling.join(", ").slice(0, 40) };
  });
}

/** The text of a class list or an LMS's export. `chosen` is the teacher's word on its encoding. */
export function openSheet(bytes: Uint8Array, subject: string, chosen?: string): SheetFile {
  const saveAsCsv = t("In the spreadsheet, save or export it as CSV.");
  refuseOversized(bytes.length, subject, t("Choose the class's CSV file."));
  const { text, bom, encoding } = decodeText(bytes, chosen ?? detectEncoding(bytes, CANDIDATES));
  if (text.trim() === "") throw new InputError(`${t("{name} is empty.", { name: subject })} ${saveAsCsv}`);
  if (text.includes("\0") || /^(PK\p{Cc}|%PDF|\{\\rtf|\s*[<{[])/u.test(text)) {
    throw new InputError(
      `${t("{name} is not a CSV or a plain list of names.", { name: subject })} ${saveAsCsv}`,
    );
  }
  const unicode = bom || (encoding.startsWith("utf-") && !text.includes("\ufffd"));
  return {
    // Some Windows tools end a text file with Ctrl-Z.
    text: text.endsWith("\x1a") ? text.slice(0, -1) : text,
    // What is written back is UTF-8, which a spreadsheet that saved another encoding knows only by the mark.
    bom: bom || !unicode,
    encoding,
    alphabets: unicode ? [] : alphabetsOf(bytes),
  };
}
