import Papa from "papaparse";
import { InputError } from "../../text/input-error.ts";
import { t } from "../../text/translate.ts";
import type { Assignment } from "../formats/assignment.ts";
import type { Person } from "../formats/gradebook.ts";
import { matcher, nameKey } from "../names.ts";
import { mostPoints, rounded, totalOf } from "../points.ts";
import { readSheet, type Sheet, type SheetText } from "../sheet.ts";
import { type Columns, tidy } from "../sheet-layout.ts";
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
  lms: "Canvas" | "Moodle" | "Google Classroom";
  /** Moodle's grading worksheet has one column of marks, and takes no other. */
  worksheet: boolean;
  /** Those that can take a mark. */
  columns: Column[];
}

const CANVAS_TOTAL = /((current|final) (score|points|grade)|^override (score|grade|status))( \(.*\))?$/i;
const MOODLE_OWN =
  /^((institution|department|groups?|suspended|status)$|maximum grade|grade can be changed|last (downloaded|modified)|feedback comments)/i;
/** Moodle heads a grade item “Assignment: Week 3 (Real)”, in the teacher's language. */
const MOODLE_ITEM = /^[^:]+: .* \([^()]+\)$/;
const MOODLE_ASSIGNMENT = /^(assignment|aufgabe|devoir|compito|tarea|tarefa|opdracht) ?:/i;
const MOODLE_POINTS = / ?\((reale?|punkte|punteggio|brut|cijfer)\)$/i;
const MOODLE_TOTAL = / total\b|^totale? (du|de|del|do|corso|categoria)\b| gesamt\b|^summe für|totaal\b/i;
const MOODLE_WORDS = /\((feedback|letter|lettre|lettera|letra|retroalimentación)\)$/i;

function numberIn(cell = ""): number | undefined {
  return /^\s*\d+([.,]\d+)?\s*$/.test(cell) ? Number(cell.replace(",", ".")) : undefined;
}

/** Custom columns, such as Notes, come before the assignments and have no points. Totals come after. */
function canvasAssignments(all: Column[], points: string[] | undefined): Column[] {
  const first = all.find(({ outOf }) => outOf !== undefined)?.index ?? 0;
  return all.filter(({ index, title, outOf }) => {
    if (outOf !== undefined) return true;
    // “(read only)”, in the teacher's language.
    const readOnly = /^[(（]/.test(tidy(points?.[index]));
    return /\(\d+\)$/.test(title) && index > first && !readOnly && !CANVAS_TOTAL.test(title);
  });
}

function moodleItems(all: Column[]): Column[] {
  const exported = all.some(({ title }) => MOODLE_ITEM.test(title) || MOODLE_POINTS.test(title));
  return all.filter(
    ({ title }) =>
      (exported ? title.endsWith(")") : !MOODLE_OWN.test(title)) &&
      !MOODLE_WORDS.test(title) &&
      (MOODLE_ITEM.test(title) || !MOODLE_TOTAL.test(title)),
  );
}

export function readLmsExport(file: SheetText, subject: string, picked?: Columns): LmsExport {
  const sheet = readSheet(file, subject, picked);
  if (!sheet || sheet.students.length === 0 || sheet.header < 0) {
    throw new InputError(
      t(
        "{name} has no students under a heading such as “Student” or “First name”. Export the gradebook from Canvas or Moodle as CSV, and choose that file.",
        { name: subject },
      ),
    );
  }
  const { rows, header, pointsRow, maximum, naming, students } = sheet;
  const heads = (rows[header] ?? []).map((head) => tidy(head));
  if (maximum) {
    const most = rows[students[0]?.row ?? -1]?.[maximum] ?? "";
    const outOf = numberIn(most);
    if (outOf === undefined) {
      throw new InputError(
        t(
          "{name} is graded on a scale, and a scale takes no numbers. In Moodle, set the assignment's grade type to “Point” and download the worksheet again, or choose each grade there yourself.",
          { name: subject },
        ),
      );
    }
    const columns = [{ index: maximum - 1, title: heads[maximum - 1] ?? "", outOf }];
    return { ...sheet, lms: "Moodle", worksheet: true, columns };
  }
  const points = rows[pointsRow ?? -1];
  const lower = heads.map((head) => head.toLowerCase());
  const most = numberIn(rows[students[0]?.row ?? -1]?.[lower.indexOf("maximum grade")]);
  const all = heads
    .map((title, index) => ({ index, title, outOf: numberIn(points?.[index]) ?? most }))
    .filter(({ index, title }) => title !== "" && !naming.includes(index));
  const canvas =
    points?.some((cell) => /^points possible$/i.test(tidy(cell))) ||
    ["student", "id", "section"].every((name) => lower.includes(name));
  if (canvas) return { ...sheet, lms: "Canvas", worksheet: false, columns: canvasAssignments(all, points) };
  if (points) return { ...sheet, lms: "Google Classroom", worksheet: false, columns: all };
  return { ...sheet, lms: "Moodle", worksheet: false, columns: moodleItems(all) };
}

/** The column named after the assignment. Another is never guessed, since filling it would overwrite marks. */
export function columnFor({ columns, worksheet }: LmsExport, title: string): Column | undefined {
  if (worksheet) return columns[0];
  const bare = (head: string) =>
    head
      .replace(/ ?\(\d+\)$/, "")
      .replace(MOODLE_POINTS, "")
      .replace(MOODLE_ASSIGNMENT, "");
  const named = columns.filter((column) => [nameKey(title), "grade"].includes(nameKey(bare(column.title))));
  return named.length === 1 ? named[0] : undefined;
}

/** A grade in words. A Moodle export shows a scale in no other way. */
export function wordIn({ rows, students }: LmsExport, { index }: Column): string | undefined {
  return students.map(({ row }) => tidy(rows[row]?.[index])).find((cell) => /\p{L}/u.test(cell));
}

export interface Pairing {
  student: Student;
  /** `null` once the teacher has left them out; absent until it is settled. */
  person?: Person | null;
  /** Found when it is read, so only for those whom a page shows. */
  readonly likely: Person[];
}

/** Finds each student who handed in. `chosen` holds the teacher's answers: a person's key, or "" to leave out. */
export function pairUp(sheet: Sheet, students: Student[], chosen: Record<string, string> = {}): Pairing[] {
  const match = matcher(sheet.students);
  const participants = new Map(sheet.students.map((person) => [person.name, person]));
  const listedAt = new Set(students.flatMap(({ person }) => (person && match(person).sure) ?? []));
  const pairs = students.flatMap((student) => {
    const { entry, person: listed, key } = student;
    if (!entry) return [];
    const found = match(listed ? { name: listed.name, ids: listed.ids } : claimOf(entry));
    const { uploader } = entry;
    // An anonymous worksheet and its folders share nothing but a number. A group's folder has a number of another kind.
    const numbered = uploader?.lms === "moodle" && uploader.name.endsWith(uploader.id);
    const participant = numbered ? participants.get(`Participant ${uploader.id}`) : undefined;
    const retried = participant
      ? { sure: participant }
      : found.sure || !listed || !entry.uploader
        ? found
        : match({ ...claimOf(entry), name: listed.name });
    const answer = chosen[key];
    // The uploader's row is not theirs, if the teacher gave the work to a classmate.
    const isClassmates = listed && !participant && !found.sure && retried.sure && listedAt.has(retried.sure);
    const proposed = isClassmates ? found : retried;
    const person =
      answer === "" ? null : answer ? sheet.students.find((each) => each.key === answer) : proposed.sure;
    return [{ student, person, proposed }];
  });
  // Two hand-ins cannot share a row.
  const claims = Map.groupBy(pairs, ({ person }) => person);
  return pairs.map(({ student, person: claimed, proposed }) => {
    const person = claimed && claims.get(claimed)?.length !== 1 ? undefined : claimed;
    if (proposed.sure) return { student, person, likely: [proposed.sure] };
    return {
      student,
      person,
      get likely() {
        return proposed.likely;
      },
    };
  });
}

/** Each paired student's total, as a share of `outOf`, by person's key. */
export function scaledMarks(assignment: Assignment, pairs: Pairing[], outOf: number): Map<string, number> {
  const most = mostPoints(assignment);
  const marks = new Map<string, number>();
  for (const { student, person } of pairs) {
    const total = totalOf(assignment, student.entry);
    if (person && total !== undefined) marks.set(person.key, most > 0 ? (total * outOf) / most : total);
  }
  return marks;
}

export interface Filled {
  text: string;
  filled: number;
  /** Students whose `EX` was kept. */
  excused: string[];
  /** Students whose `N/A` was kept: Canvas takes no mark for them. */
  notSet: string[];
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
  const numeric = [...file.columns.map(({ index }) => index), file.maximum ?? -1];
  const commas = rows
    .slice(header + 1)
    .some((cells) => numeric.some((i) => /^\d+,\d\d?$/.test(cells[i] ?? "")));
  const write = (points: number) => String(rounded(points)).replace(".", commas ? "," : ".");
  const set = (row: number, text: string) => {
    const cells = rows[row] ?? [];
    while (cells.length < index) cells.push("");
    cells[index] = text;
  };

  // Canvas skips as many columns after Section as the course has custom ones, so a new one goes last.
  const index = "index" in column ? column.index : heads.length;
  if (!("index" in column)) {
    for (const cells of rows.slice(header)) if (cells.length >= index) cells.splice(index, 0, "");
    set(header, asText(column.title));
    if (pointsRow !== undefined && column.outOf !== undefined) set(pointsRow, write(column.outOf));
  }

  const result: Omit<Filled, "text"> = { filled: 0, excused: [], notSet: [], replaced: [] };
  for (const { key, name, row } of students) {
    const [mark, old] = [marks.get(key), rows[row]?.[index] ?? ""];
    if (mark === undefined) continue;
    const word = old.trim().toUpperCase();
    if (word === "EX" || word === "N/A") {
      result[word === "EX" ? "excused" : "notSet"].push(name);
      continue;
    }
    if (!/^-?$/.test(old.trim()) && numberIn(old) !== rounded(mark)) result.replaced.push(name);
    set(row, write(mark));
    result.filled++;
  }
  return { ...result, text: (bom ? BOM : "") + Papa.unparse(rows, { delimiter, newline }) };
}
