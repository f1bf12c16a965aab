import { languageOfFile } from "../../languages/language.ts";
import type { Uploader } from "../formats/gradebook.ts";
import { readPath } from "./paths.ts";
import type { SentFile } from "./zip.ts";

export interface Folder {
  path: string;
  name: string;
  uploader?: Uploader;
  programs: SentFile[];
}

/** How many folders wrap the students' own: those that all these paths share, short of a file's last. */
function wrappingDepth(paths: string[]): number {
  let folders = paths.map((path) => path.split("/").slice(0, -1));
  for (let depth = 0; ; depth++) {
    folders = folders.filter((each) => each.length > depth);
    if (new Set(folders.map((each) => each[depth])).size !== 1) return depth;
    // A stray program beside several students' folders does not make the class one student.
    const inside = new Set(folders.map((each) => each[depth + 1]));
    if (inside.delete(undefined) && inside.size < 2) return depth;
  }
}

/** Sorts files into a folder for each student: the one that the LMS names, or else the outermost of their own. */
export function intoFolders(
  files: SentFile[],
  report: (file: string, message: string) => void,
  wrapping?: number,
): Folder[] {
  const programs = files.filter(({ path }) => languageOfFile(path));
  const depth = wrapping ?? wrappingDepth(programs.map(({ path }) => path));
  const wrapped = programs.map(({ path }) => path.split("/")).find((parts) => parts.length > depth + 1);
  const wrapper = wrapped?.slice(0, depth).join("/") ?? "";
  const folders = new Map<string, Folder>();
  for (const file of files) {
    const isProgram = languageOfFile(file.path) !== undefined;
    const { uploader } = readPath(file.path);
    const parts = file.path.split("/").slice(0, -1);
    const own = parts[depth]?.replace(/\.zip$/i, "").normalize("NFC");
    if (!isProgram && (uploader || programs.length === 0 || !file.path.startsWith(wrapper))) continue;
    const name = uploader?.name ?? own;
    if (name) {
      const path = uploader ? file.path : parts.slice(0, depth + 1).join("/");
      const key = uploader ? `${uploader.lms} ${uploader.id}` : path;
      const folder = folders.get(key) ?? { path, name, uploader, programs: [] };
      folders.set(key, folder);
      if (uploader?.late) folder.uploader = uploader;
      if (isProgram) folder.programs.push(file);
    } else if (isProgram) {
      report(file.path, "Nothing says whose program this is. Put it in a folder named after the student.");
    }
  }
  return [...folders.values()];
}
