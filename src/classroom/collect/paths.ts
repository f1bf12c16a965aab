import { closest, distance } from "fastest-levenshtein";
import { camelTwin } from "../../languages/language.ts";
import type { Uploader } from "../formats/gradebook.ts";

const MOODLE = /^((.+)_(\d+)_assignsubmission_(?:file|onlinetext)_?)(.*)$/;
const CANVAS = /^(.*?\D)_(late_)?(\d+)_\d+_(.+)$/i;
const CLUTTER = /(^|\/)(__MACOSX|__pycache__|node_modules|Thumbs\.db|desktop\.ini|\.[^./][^/]*)(\/|$)/i;

export const baseName = (path: string) => path.slice(path.lastIndexOf("/") + 1);

/** What systems and tools leave beside a student's files. */
export const isClutter = (path: string) => CLUTTER.test(path);

/** The student whom an LMS's bulk download names in a path, and the file's name as they uploaded it. */
export function readPath(path: string): { uploader?: Uploader; name: string } {
  const parts = path.normalize("NFC").split("/");
  const last = parts.length - 1;
  for (const [i, part] of parts.entries()) {
    const [, folder, name = "", id = "", rest = ""] = MOODLE.exec(part) ?? [];
    if (folder)
      return { uploader: { lms: "moodle", name, id, folder }, name: i < last ? baseName(path) : rest };
  }
  for (const [i, part] of parts.entries()) {
    const [, name, late, id = "", rest = ""] = CANVAS.exec(part) ?? [];
    // Canvas's zip is flat, so a folder counts only when it stands for a zip that a student uploaded.
    if (!name || (i < last && !/\.zip$/i.test(part))) continue;
    return {
      uploader: { lms: "canvas", name, id, ...(late && { late: true }) },
      name: i < last ? baseName(path) : rest,
    };
  }
  return { name: baseName(path) };
}

/** The exercise that a program's name stands for. `copy` is the number that an LMS or a browser added. */
export function exerciseOf(name: string, ids: string[]): { id: string; copy: number } | undefined {
  const plain = (text: string) => text.toLowerCase().replace(/[\s-]/g, "_");
  const find = (stem: string) => ids.find((id) => [id, camelTwin(id)].map(plain).includes(plain(stem)));
  const stem = name.replace(/(\.(py|ts))+$/i, "");
  const exact = find(stem);
  if (exact) return { id: exact, copy: 0 };
  const [, original = "", numbers = ""] = /^(.*?)((?:\s?\(\d+\)|-\d+)+)$/.exec(stem) ?? [];
  const id = find(original);
  return id ? { id, copy: Number(numbers.match(/\d+/g)?.at(-1)) } : undefined;
}

export function whyNoExercise(name: string, ids: string[]): string {
  const stem = name.replace(/\.\w+$/, "");
  const near = ids.length > 0 ? closest(stem, ids) : "";
  const guess = near && distance(stem, near) <= 3 ? ` Did they mean ${near}${name.slice(stem.length)}?` : "";
  return `${name} is not named after one of the exercises (${ids.join(", ")}), so it was not marked.${guess}`;
}
