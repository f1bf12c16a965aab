import Papa from "papaparse";
import { decodeText } from "../languages/source-file.ts";
import { refuseOversized } from "./formats/document.ts";
import type { Person } from "./formats/gradebook.ts";
import { InputError } from "./input-error.ts";

/** A table of students, with all that is needed to write it back as it came. */
export interface Sheet {
  rows: string[][];
  /** The index of the header row. */
  header: number;
  /** The index of Canvas's `Points Possible` row. */
  pointsRow?: number;
  /** The columns that say who a student is. */
  naming: number[];
  students: (Person & { row: number })[];
  delimiter: string;
  newline: string;
  bom: boolean;
}

const WHOLE_NAME = /^((student|pupil|learner|full|display)s?(full)?(names?)?|names?|nom|nombre|naam)$/;
const FIRST_NAME = /^(student|pupil|legal)?((first|given|fore)(names?)?|vorname|prenom|voornaam|nombre)$/;
const LAST_NAME =
  /^(student|pupil|legal)?((last|family|sur)(name)?|nachname|nom(defamille)?|achternaam|apellidos?)$/;
const ID =
  /^((student|pupil|user|sisuser|sislogin|login)?id(number|no)?|(student|pupil)(number|no)|sid|identifier|login|username|email(address)?)$/;
/** A student in a nameless list, not a heading. */
const NUMBERED = /^\s*(student|pupil|learner)\W*\d+\s*$/i;
const SUMMARY = /^((grand|class) )?(totals?|average|mean|median):?$/i;

const plain = (cell: string) =>
  cell
    .normalize("NFD")
    .toLowerCase()
    .replace(/[^a-z]/g, "");
export const tidy = (cell = "") =>
  cell
    .normalize("NFC")
    .replace(/[\u200b\ufeff]/g, "")
    .replace(/\s+/g, " ")
    .trim();

/** Rules and fences between the rows have no letter or digit. */
export const isName = (text: string) => /[\p{L}\p{N}]/u.test(text);

/** Keys that stay the same when the list is read again, in any order. */
export function withKeys<T extends Omit<Person, "key">>(people: T[]): (T & { key: string })[] {
  const seen = new Map<string, number>();
  return people.map((person) => {
    const stem = `${person.name}\t${person.ids[0] ?? ""}`;
    seen.set(stem, (seen.get(stem) ?? 0) + 1);
    return { ...person, key: `${stem}\t${seen.get(stem)}` };
  });
}

export function sheetText(bytes: Uint8Array, subject: string): { text: string; bom: boolean } {
  const saveAsCsv = "In the spreadsheet, save or export it as CSV.";
  refuseOversized(bytes.length, subject, "Choose the class's CSV file.");
  const { text, bom } = decodeText(bytes);
  if (text.trim() === "") throw new InputError(`${subject} is empty. ${saveAsCsv}`);
  if (text.includes("\0") || /^(PK\p{Cc}|%PDF|\{\\rtf|\s*[<{[])/u.test(text)) {
    throw new InputError(`${subject} is not a CSV or a plain list of names. ${saveAsCsv}`);
  }
  // Some Windows tools end a text file with Ctrl-Z.
  return { text: text.endsWith("\x1a") ? text.slice(0, -1) : text, bom };
}

function columnsOf(row: string[]) {
  const heads = row.map((cell) => (NUMBERED.test(cell) ? "" : plain(cell)));
  const find = (pattern: RegExp) => heads.findIndex((head) => pattern.test(head));
  const [whole, first, last] = [find(WHOLE_NAME), find(FIRST_NAME), find(LAST_NAME)];
  // Beside "First name" alone, a column called "Name" holds the rest.
  const parts =
    first >= 0 && last >= 0 ? [first, last] : heads[whole] === "name" ? [first, whole, last] : [whole];
  const name = (parts.some((i) => i >= 0) ? parts : [first]).filter((i) => i >= 0);
  return { name, ids: heads.flatMap((head, i) => (ID.test(head) ? [i] : [])) };
}

function parse(text: string, delimiter: string) {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: "\n" });
  // A title above the header may be a word such as "Students", so the best-labelled row wins.
  const worth = data.slice(0, 30).map((row) => {
    const { name, ids } = columnsOf(row);
    return name.length > 0 ? name.length + ids.length + row.filter(tidy).length / 1000 : 0;
  });
  const best = Math.max(0, ...worth);
  return { rows: data, errors, delimiter, best, header: worth.indexOf(best) };
}

/** Reads a table whose header names a column of students. Without such a header, gives nothing. */
export function readSheet({ text, bom }: { text: string; bom: boolean }, subject: string): Sheet | undefined {
  const newline = /\r\n|\r|\n/.exec(text)?.[0] ?? "\r\n";
  const lines = text.replace(/\r+\n|\r/g, "\n");
  const { rows, errors, delimiter, best, header } = [",", ";", "\t", "|"]
    .map((each) => parse(each === "," ? lines.replace(/(^|,) +"(?=[^,\n])/gm, '$1"') : lines, each))
    .reduce((a, b) => (b.best > a.best ? b : a));
  if (best === 0) {
    const heads = rows[0]?.flatMap((cell) => cell.split(/[;\t]/)) ?? [];
    if (columnsOf(heads).ids.length === 0) return undefined;
    throw new InputError(
      `${subject} has no column of names. Head one “Name”, or head two “First name” and “Last name”.`,
    );
  }
  const [broken] = errors;
  if (broken) {
    throw new InputError(
      `${subject} has a stray quotation mark in row ${(broken.row ?? 0) + 1}. Mend that row, or export the file again.`,
    );
  }

  const heads = rows[header] ?? [];
  const columns = columnsOf(heads);
  const sheet: Sheet = {
    rows,
    header,
    naming: [...columns.name, ...columns.ids],
    students: [],
    delimiter,
    newline,
    bom,
  };
  const students = rows.flatMap((cells, row) => {
    if (row <= header || cells.join() === heads.join()) return [];
    // Under a header of one word, "Lovelace, Ada" needs no quotes.
    const name = tidy(
      heads.length === 1 ? cells.join(",") : columns.name.map((i) => cells[i] ?? "").join(" "),
    );
    if (/^points possible$/i.test(name)) sheet.pointsRow = row;
    if (/^(points possible|student, test|test student)$/i.test(name) || !isName(name)) return [];
    if (heads.length > 1 && cells.slice(heads.length).some(tidy)) {
      throw new InputError(
        `Row ${row + 1} of ${subject} has more cells than its header. Put quotation marks round a name that holds “${delimiter}”.`,
      );
    }
    const ids = columns.ids
      .map((i) =>
        tidy(cells[i])
          .replace(/^Participant |^'|^="(.*)"$/, "$1")
          .replace(/^(\d+)\.0$/, "$1"),
      )
      .filter(Boolean);
    // A spreadsheet's last row may add the others up.
    return SUMMARY.test(name) ? [] : [{ name, ids, row }];
  });
  return { ...sheet, students: withKeys(students) };
}
