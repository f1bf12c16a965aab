import { createHash } from "node:crypto";
import { existsSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Course } from "../course/course.ts";
import { BUILT_IN_ROOT, entriesOf, isFolder, SETTINGS_FILE, workFolder } from "../course/folders.ts";
import { withLock } from "./lock.ts";

export const COURSE_SOURCES = [SETTINGS_FILE, "lessons", "exercises"];
const ENGINE_SOURCES = ["src", "package.json", "astro.config.mjs"];

/** A hash of all that a build is made from. */
function sourceHash(course: Course): string {
  const hash = createHash("sha256");
  const add = (path: string) => {
    if (isFolder(path)) for (const name of entriesOf(path)) add(join(path, name));
    else if (existsSync(path)) hash.update(`${path}\0`).update(readFileSync(path));
  };
  for (const name of ENGINE_SOURCES) add(join(BUILT_IN_ROOT, name));
  for (const root of new Set([course.root, BUILT_IN_ROOT])) {
    for (const name of COURSE_SOURCES) add(join(root, name));
  }
  return hash.digest("hex").slice(0, 16);
}

/** The folder of an up-to-date build of the course, made now if need be. */
export async function freshBuild(course: Course): Promise<string> {
  const work = workFolder(course.root);
  const builds = join(work, "builds");
  const folder = join(builds, sourceHash(course));
  if (existsSync(folder)) return folder;
  return withLock(join(work, "build.lock"), async () => {
    if (existsSync(folder)) return folder;
    const { buildSite } = await import("../site/build.ts");
    const outDir = join(builds, "unfinished");
    rmSync(builds, { recursive: true, force: true });
    await buildSite({ course, outDir, solutions: true });
    renameSync(outDir, folder);
    return folder;
  });
}
