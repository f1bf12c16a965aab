import { languageOfFile } from "../../languages/language.ts";
import { t } from "../../text/translate.ts";
import type { Assignment } from "../formats/assignment.ts";
import type { GradebookEntry } from "../formats/gradebook.ts";
import { nameKey } from "../names.ts";
import { baseName, type PlacedFile } from "./paths.ts";
import { isFullName, type ProgramName, programNames, whyNoExercise } from "./program-names.ts";

type ProgramFile = PlacedFile & { exercise?: ProgramName };

/** One student's programs. */
export interface Folder extends Pick<GradebookEntry, "name" | "uploader" | "filedUnder" | "unnamed"> {
  path: string;
  programs: ProgramFile[];
}

const foldersOf = (path: string) => path.split("/").slice(0, -1);
const folderOf = (path: string) => foldersOf(path).join("/");
const nameOf = (folder: string) =>
  baseName(folder)
    .replace(/\.zip$/i, "")
    .normalize("NFC");

/** How many folders wrap the students' own: those that all these paths share, short of a file's last. */
function wrappingDepth(paths: string[]): number {
  let folders = paths.map(foldersOf);
  for (let depth = 0; ; depth++) {
    folders = folders.filter((each) => each.length > depth);
    if (new Set(folders.map((each) => each[depth])).size !== 1) return depth;
    // A stray program beside several students' folders does not make the class one student.
    const inside = new Set(folders.map((each) => each[depth + 1]));
    if (inside.delete(undefined) && inside.size < 2) return depth;
  }
}

/** The folders in which several students' programs lie side by side, as Google Drive keeps them. */
function sharedFolders(
  programs: ProgramFile[],
  handIns: GradebookEntry[],
  depth: number,
  title: string,
): Set<string> {
  const students = new Set(programs.map(({ path }) => foldersOf(path)[depth]).filter(Boolean));
  const handInsIn = Map.groupBy(handIns, ({ file }) => folderOf(file));
  const shared = [...Map.groupBy(programs, ({ path }) => folderOf(path))].filter(([folder, inside]) => {
    const own = nameKey(nameOf(folder));
    const labels = inside.map(({ exercise }) => exercise?.label ?? "").filter(isFullName);
    const names = new Set(labels.map(nameKey).filter((name) => name !== own));
    const typed = new Set(handInsIn.get(folder)?.map(({ name }) => nameKey(name)));
    const level = foldersOf(inside[0]?.path ?? "").length;
    if (level > depth + 1) return names.size > 1;
    if (own === nameKey(title)) return true;
    // Among other students' folders, a second copy of a program is only that.
    if (level > depth && students.size > 1) return names.size > 1;
    const kinds = inside.flatMap(({ exercise, name }) =>
      exercise ? [exercise.id + languageOfFile(name)] : [],
    );
    return names.size > 0 || typed.size > 1 || new Set(kinds).size < kinds.length;
  });
  return new Set(shared.map(([folder]) => folder));
}

/** The folder that an LMS gives a file, with a key that is equal for all of one student's. */
function vouchedFor({ path, uploader, teams }: PlacedFile): [string, Omit<Folder, "programs">] | undefined {
  if (teams) return [teams.folder, { path: teams.folder, name: teams.student, filedUnder: teams.student }];
  return (
    uploader && [`${uploader.lms} ${uploader.id} ${uploader.name}`, { path, name: uploader.name, uploader }]
  );
}

/**
 * Sorts programs by student: the one that the LMS names, or else the outermost folder of their own.
 * In a folder that a class shares, a program is for the student in its name, or stands alone for the teacher to place.
 */
export function intoFolders(
  sent: PlacedFile[],
  handIns: GradebookEntry[],
  { exercises, title }: Assignment,
  report: (file: string, message: string) => void,
  wrapping?: number,
): Folder[] {
  const ids = exercises.map(({ id }) => id);
  const read = programNames(ids);
  const isProgram = ({ path }: PlacedFile) => languageOfFile(path) !== undefined;
  const files = sent.map(
    (file): ProgramFile => (isProgram(file) ? { ...file, exercise: read(file.name) } : file),
  );
  const unvouched = files.filter((file) => isProgram(file) && !vouchedFor(file));
  const depth = wrapping ?? wrappingDepth(unvouched.map(({ path }) => path));
  const shared = wrapping === undefined ? sharedFolders(unvouched, handIns, depth, title) : new Set<string>();
  const wrapped = unvouched.map(({ path }) => foldersOf(path)).find((parts) => parts.length > depth);
  const wrapper = wrapped?.slice(0, depth).join("/") ?? "";

  const folders = new Map<string, Folder>();
  function add(key: string, place: Omit<Folder, "programs">, file: ProgramFile): void {
    const folder = folders.get(key) ?? { ...place, programs: [] };
    folders.set(key, folder);
    if (place.uploader?.late) folder.uploader = place.uploader;
    if (isProgram(file)) folder.programs.push(file);
  }
  for (const file of files) {
    const { path, name, exercise } = file;
    const [vouched, parts] = [vouchedFor(file), foldersOf(path)];
    if (!isProgram(file) && (vouched || !wrapped || !path.startsWith(wrapper))) continue;
    if (!vouched && shared.has(parts.join("/"))) {
      const label = exercise?.label?.normalize("NFC");
      if (label) add(`${parts.join("/")}/ - ${nameKey(label)}`, { path, name: label }, file);
      else if (exercise) add(path, { path, name, unnamed: true }, file);
      else if (isProgram(file)) report(path, whyNoExercise(name, ids));
      continue;
    }
    const own = exercise?.label && !isFullName(exercise.label) ? { ...file, exercise: undefined } : file;
    const level = depth + (shared.has(parts.slice(0, depth + 1).join("/")) ? 2 : 1);
    const folder = parts.slice(0, level).join("/");
    if (vouched) add(...vouched, own);
    else if (parts.length >= level) add(folder, { path: folder, name: nameOf(folder) }, own);
    else if (isProgram(file))
      report(path, t("Nothing says whose program this is. Put it in a folder named after the student."));
  }
  return [...folders.values()];
}
