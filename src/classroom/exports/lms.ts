import Papa from "papaparse";
import type { Person } from "../formats/gradebook.ts";
import { InputError } from "../input-error.ts";
import { matcher, nameKey } from "../names.ts";
import { rounded } from "../points.ts";
import { readSheet, type Sheet, sheetText, tidy } from "../sheet.ts";
import { claimOf, type Student } from "../students.ts";
import { asText, BOM } from "./csv.ts";

export interface Column {
  index: number;
  title: string;
  /** What the LMS says that it is out of. */
  outOf?: number;
}

/** The teacher's own export of their LMS's gradebook. */
export interface LmsExport extends Sheet {
  lms: "Canvas" | "Moodle";
  /** Those that can take a mark. */
  columns: Column[];
}

const CANVAS_LEADING = /^(student|id|sis user id|sis login id|integration id|root account|section)$/i;
const MOODLE_OWN =
  /^((institution|department|groups?|suspended|status)$|maximum grade|grade can be changed|last (downloaded|modified)|(?!assignment:).* total\b|.*\((feedback|letter)\)$|feedback comments)/i;

function numberIn(cell = ""): number | undefined {
  return /^\s*\d+([.,]\d+)?\s*$/.test(cell) ? Number(cell.replace(",", ".")) : undefined;
}

export function readLmsExport(bytes: Uint8Array, subject: string): LmsExport {
  const sheet = readSheet(sheetText(bytes, subject), subject);
  if (!sheet || sheet.students.length === 0) {
    throw new InputError(
      `${subject} has no students under a heading such as “Student” or “First name”. Export the gradebook from Canvas or Moodle as CSV, and choose that file.`,
    );
  }
  const { rows, header, pointsRow, naming, students } = sheet;
  const heads = (rows[header] ?? []).map((head) => tidy(head));
  const has = (name: string) => heads.findIndex((head) => head.toLowerCase() === name);
  const canvas = pointsRow !== undefined || ["student", "id", "section"].every((name) => has(name) >= 0);
  // Moodle's grading worksheet repeats the maximum in a column of its own.
  const maximum = numberIn(rows[students[0]?.row ?? -1]?.[has("maximum grade")]);
  const columns = heads.flatMap((title, index) => {
    const points = rows[pointsRow ?? -1]?.[index];
    const readOnly = /read only/i.test(points ?? "") || /(current|final) (score|points|grade)$/i.test(title);
    const kept = canvas ? CANVAS_LEADING.test(title) || readOnly : MOODLE_OWN.test(title);
    return kept || title === "" || naming.includes(index)
      ? []
      : [{ index, title, outOf: numberIn(points) ?? maximum }];
  });
  return { ...sheet, lms: canvas ? "Canvas" : "Moodle", columns };
}

/** The column named after the assignment. Another is never guessed, since filling it would overwrite marks. */
export function columnFor({ columns }: LmsExport, title: string): Column | undefined {
  const bare = (head: string) => head.replace(/\s*\((\d+|real)\)$/i, "").replace(/^assignment:/i, "");
  const named = columns.filter((column) => [nameKey(title), "grade"].includes(nameKey(bare(column.title))));
  return named.length === 1 ? named[0] : undefined;
}

export interface Pairing {
  student: Student;
  /** `null` once the teacher has left them out; absent until it is settled. */
  person?: Person | null;
  likely: Person[];
}

/** Finds each student who handed in. `chosen` holds the teacher's answers: a person's key, or "" to leave out. */
export function pairUp(sheet: Sheet, students: Student[], chosen: Record<string, string> = {}): Pairing[] {
  const match = matcher(sheet.students);
  const pairs = students.flatMap((student): Pairing[] => {
    const { entry, person: listed, key } = student;
    if (!entry) return [];
    const found = match(listed ? { name: listed.name, ids: listed.ids } : claimOf(entry));
    const retried =
      found.sure || !listed || !entry.uploader ? found : match({ ...claimOf(entry), name: listed.name });
    const likely = retried.sure ? [retried.sure] : retried.likely;
    const answer = chosen[key];
    const person =
      answer === "" ? null : answer ? sheet.students.find((each) => each.key === answer) : retried.sure;
    return [{ student, person, likely }];
  });
  // Two hand-ins cannot share a row.
  const claims = Map.groupBy(pairs, ({ person }) => person);
  return pairs.map((pair) =>
    pair.person && claims.get(pair.person)?.length !== 1 ? { ...pair, person: undefined } : pair,
  );
}

export interface Filled {
  text: string;
  filled: number;
  /** Students whose `EX` was kept. */
  excused: string[];
  /** Students whose earlier, different mark was replaced. */
  replaced: string[];
}

/** Changes one column, or adds one, and keeps every other cell. `marks` are by person's key. */
export function fill(
  file: LmsExport,
  column: Column | Omit<Column, "index">,
  marks: Map<string, number>,
): Filled {
  const { header, pointsRow, students, delimiter, newline, bom } = file;
  const rows = file.rows.map((cells) => [...cells]);
  const heads = rows[header] ?? [];
  const commas = rows
    .slice(header + 1)
    .some((cells) => file.columns.some(({ index }) => /^\d+,\d\d?$/.test(cells[index] ?? "")));
  const write = (points: number) => String(rounded(points)).replace(".", commas ? "," : ".");
  const set = (row: number, text: string) => {
    const cells = rows[row] ?? [];
    while (cells.length < index) cells.push("");
    cells[index] = text;
  };

  const afterLeading = heads.findLastIndex((head) => CANVAS_LEADING.test(tidy(head))) + 1;
  const index = "index" in column ? column.index : file.lms === "Canvas" ? afterLeading : heads.length;
  if (!("index" in column)) {
    for (const cells of rows.slice(header)) if (cells.length >= index) cells.splice(index, 0, "");
    set(header, asText(column.title));
    if (pointsRow !== undefined && column.outOf !== undefined) set(pointsRow, write(column.outOf));
  }

  const result: Omit<Filled, "text"> = { filled: 0, excused: [], replaced: [] };
  for (const { key, name, row } of students) {
    const [mark, old] = [marks.get(key), rows[row]?.[index] ?? ""];
    if (mark === undefined) continue;
    if (old.trim().toUpperCase() === "EX") {
      result.excused.push(name);
      continue;
    }
    if (!/^\s*-?\s*$/.test(old) && numberIn(old) !== rounded(mark)) result.replaced.push(name);
    set(row, write(mark));
    result.filled++;
  }
  return { ...result, text: (bom ? BOM : "") + Papa.unparse(rows, { delimiter, newline }) };
}
