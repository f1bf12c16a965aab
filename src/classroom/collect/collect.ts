import { fingerprint } from "../../grading/fingerprint.ts";
import { type Language, languageOfFile } from "../../languages/language.ts";
import { sizeProblem } from "../../languages/program-size.ts";
import { readSource } from "../../languages/source-file.ts";
import { decodeText } from "../../text/decode.ts";
import { InputError, messageOf } from "../../text/input-error.ts";
import { refuseOversized } from "../../text/json-file.ts";
import { t } from "../../text/translate.ts";
import type { Assignment } from "../formats/assignment.ts";
import type { GradebookEntry, MarkedWork, UnreadFile } from "../formats/gradebook.ts";
import { readHandIn } from "../formats/hand-in.ts";
import { inEnvironment, isClutter } from "./clutter.ts";
import { type Folder, intoFolders } from "./folders.ts";
import { baseName, type PlacedFile, placeAll } from "./paths.ts";
import { programNames, whyNoExercise } from "./program-names.ts";
import { latestFromTeams } from "./teams.ts";
import { type Allowance, filesInZip, type SentFile, ZIP_LIMITS } from "./zip.ts";

export interface Collected {
  entries: GradebookEntry[];
  problems: UnreadFile[];
}

type Unmarked = Omit<GradebookEntry, "key" | "state" | "marks" | "remarks">;
type Report = (file: string, message: string) => void;

/** The LMS's zip, perhaps zipped again, holding a student's own. */
const DEEPEST_ZIP = 3;
const LONGEST_PATH = 1000;

const bytesOf = async (file: SentFile) => new Uint8Array(await (await file.open()).arrayBuffer());
const isFolder = (file: SentFile) => file.path.endsWith("/");
/** Mail and LMSs sometimes add `.txt`, or drop the extension. */
const mayBeHandIn = (name: string) => /\.(json|txt)$/i.test(name) || !name.includes(".");

function toEntry(entry: Unmarked): GradebookEntry {
  const { file, name, id, uploader, filedUnder, unnamed, savedAt, work } = entry;
  const source = uploader?.id ?? (unnamed ? file : savedAt && filedUnder);
  const key = fingerprint(JSON.stringify([name, id, source, savedAt, Object.entries(work).sort()]));
  return { key, ...entry, state: "waiting", marks: {}, remarks: {} };
}

async function unzipAll(files: SentFile[], report: Report, depth = 0, left?: Allowance): Promise<SentFile[]> {
  const found: SentFile[][] = [];
  const wanted = files.filter(({ path }) => path !== "" && !isClutter(path));
  // The smallest go first, so that a student with a huge zip cannot use up the others' allowance.
  if (left) wanted.sort((a, b) => a.size - b.size);
  for (const file of wanted) {
    if (file.path.length > LONGEST_PATH) {
      report(
        `${file.path.slice(0, 200)}…`,
        t("Its path is over 1,000 characters long. Shorten its name or its folders' names."),
      );
      continue;
    }
    if (!/\.zip$/i.test(file.path) || depth === DEEPEST_ZIP) {
      found.push([file]);
      continue;
    }
    try {
      const allowance = left ?? { ...ZIP_LIMITS };
      const inside = await filesInZip(await file.open(), baseName(file.path), allowance);
      if (inside.length === 0)
        report(
          file.path,
          t("{name} is empty, or holds only hidden files and installed packages.", {
            name: baseName(file.path),
          }),
        );
      const placed = inside.map((each) => ({ ...each, path: `${file.path}/${each.path}` }));
      found.push(await unzipAll(placed, report, depth + 1, allowance));
    } catch (error) {
      report(file.path, messageOf(error));
    }
  }
  return found.flat();
}

/** The files that may be students' work, in order of their paths. */
async function workIn(
  sent: SentFile[],
  { exercises, title }: Assignment,
  report: Report,
): Promise<PlacedFile[]> {
  const files = placeAll(await unzipAll(sent, report)).sort((a, b) => (a.path < b.path ? -1 : 1));
  const isInstalled = inEnvironment(files.map(({ path }) => path));
  const read = programNames(exercises.map(({ id }) => id));
  const own = files.filter(({ path, name }) => !isInstalled(path) || (languageOfFile(name) && read(name)));
  return latestFromTeams(own, title, report);
}

async function fromHandIn(file: PlacedFile, assignment: Assignment, report: Report): Promise<GradebookEntry> {
  const { uploader, teams, name } = file;
  refuseOversized(file.size, name, t("A hand-in is far smaller: ask the student to send it again."));
  const handIn = readHandIn(await bytesOf(file), name, decodeText);
  if (handIn.course !== assignment.course) {
    throw new InputError(
      t(
        "{name}, from {student}, belongs to the course “{found}”, not “{course}”. Mark it on that course's pages.",
        { name, student: handIn.student.name, found: handIn.course, course: assignment.course },
      ),
    );
  }
  const work: Record<string, MarkedWork> = {};
  for (const { id, ...rest } of handIn.exercises) {
    const tooBig = sizeProblem(new TextEncoder().encode(rest.source).length, { exercise: id });
    if (tooBig) report(file.path, tooBig);
    else work[id] = rest;
  }
  const { student, savedAt, lessonsFinished, activities } = handIn;
  return toEntry({
    file: file.path,
    name: student.name,
    id: student.id || undefined,
    uploader,
    filedUnder: teams?.student,
    assignment: handIn.assignment,
    savedAt,
    lessonsFinished,
    ...(activities && { activities }),
    work,
  });
}

async function fromFolder(folder: Folder, assignment: Assignment, report: Report): Promise<GradebookEntry> {
  const ids = assignment.exercises.map(({ id }) => id);
  const found = folder.programs.flatMap((file) => {
    const { name, exercise } = file;
    if (!exercise) report(file.path, whyNoExercise(name, ids));
    return exercise ? [{ file, name, ...exercise, language: languageOfFile(name) as Language }] : [];
  });
  // Of two files for one exercise: an allowed language first, then the later upload, then the later copy.
  const barred = ({ language }: { language: Language }) => Number(!assignment.languages.includes(language));
  found.sort(
    (a, b) => barred(a) - barred(b) || (b.file.upload ?? 0) - (a.file.upload ?? 0) || b.copy - a.copy,
  );

  const work: Record<string, MarkedWork> = {};
  const used = new Map<string, string>();
  for (const { file, name, id, language } of found) {
    try {
      if (used.has(id))
        throw new InputError(
          t("There are two files for {id}. {name} was marked, not this one.", { id, name: used.get(id) }),
        );
      const tooBig = sizeProblem(file.size, name);
      if (tooBig) throw new InputError(tooBig);
      work[id] = { language, source: readSource(await bytesOf(file), name) };
      used.set(id, baseName(file.path));
    } catch (error) {
      report(file.path, messageOf(error));
    }
  }
  const { path, name, uploader, filedUnder, unnamed } = folder;
  return toEntry({ file: path, name, uploader, filedUnder, unnamed, work });
}

/**
 * Reads whatever a teacher was sent. Each file ends up in an entry or in a problem; none throws.
 * `wrapping` is how many folders lie round the students' own, where that is known.
 */
export async function collect(
  sent: SentFile[],
  assignment: Assignment,
  wrapping?: number,
): Promise<Collected> {
  const problems: UnreadFile[] = [];
  const report: Report = (file, message) => problems.push({ file, message });
  const files = await workIn(sent, assignment, report);

  const entries = new Map<string, GradebookEntry>();
  const add = (entry: GradebookEntry) => {
    const twin = entries.get(entry.key);
    if (twin)
      report(entry.file, t("This is an exact copy of {file}, so it counts once.", { file: twin.file }));
    else entries.set(entry.key, entry);
  };
  for (const file of files.filter((each) => !isFolder(each) && !languageOfFile(each.path))) {
    const name = baseName(file.path);
    try {
      if (!mayBeHandIn(name))
        throw new InputError(t("{name} is neither a hand-in nor a .py or .ts program.", { name }));
      add(await fromHandIn(file, assignment, report));
    } catch (error) {
      report(file.path, messageOf(error));
    }
  }
  const handIns = [...entries.values()];
  const withHandIn = new Set(
    handIns.flatMap(({ file }) => [...file.matchAll(/\//g)].map(({ index }) => file.slice(0, index))),
  );
  for (const folder of intoFolders(files, handIns, assignment, report, wrapping)) {
    // A folder with no program stands for a student who sent nothing, unless it held their hand-in.
    if (folder.programs.length === 0 && withHandIn.has(folder.path)) continue;
    const entry = await fromFolder(folder, assignment, report);
    if (!entry.unnamed || Object.keys(entry.work).length > 0) add(entry);
  }
  return { entries: [...entries.values()], problems };
}
