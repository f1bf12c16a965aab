import { existsSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Course } from "../../course/course.ts";
import { BUILT_IN_ROOT, entriesOf, isFolder, SETTINGS_FILE, workFolder } from "../../course/folders.ts";
import { installedVersions, ownVersions } from "../../sandbox/installed.ts";
import { sha256 } from "../../sandbox/sha256.ts";
import { keepFolder, keptFolder } from "../../site/cache.ts";
import { withLock } from "./lock.ts";

const COURSE_SOURCES = [SETTINGS_FILE, "lessons", "exercises", "translations"];
const ENGINE_SOURCES = ["src", "package.json", "astro.config.mjs"];

function pathsAt(path: string): string[] {
  if (isFolder(path)) return entriesOf(path).flatMap((name) => pathsAt(join(path, name)));
  return existsSync(path) ? [path] : [];
}

export function sourcesOf(root: string): string[] {
  return COURSE_SOURCES.flatMap((name) => pathsAt(join(root, name)));
}

/** A hash of all that a build is made from. */
function sourceHash(root: string): string {
  // A suite may import the course's own packages.
  const packages = root === BUILT_IN_ROOT ? "" : installedVersions(root, { development: true });
  const engine = ENGINE_SOURCES.flatMap((name) => pathsAt(join(BUILT_IN_ROOT, name)));
  const files = [...new Set([...engine, ...sourcesOf(BUILT_IN_ROOT), ...sourcesOf(root)])];
  return sha256([
    ownVersions(),
    packages,
    ...files.flatMap((file) => [`${file}\0`, readFileSync(file)]),
  ]).slice(0, 16);
}

/** The folder of an up-to-date build of the course, made now if need be. */
export async function freshBuild(course: Course, onStale?: () => void): Promise<string> {
  const work = workFolder(course.root);
  const builds = join(work, "builds");
  const key = sourceHash(course.root);
  const kept = keptFolder(builds, key);
  if (kept) return kept;
  onStale?.();
  return withLock(join(work, "build.lock"), async () => {
    const builtMeanwhile = keptFolder(builds, key);
    if (builtMeanwhile) return builtMeanwhile;
    const outDir = join(builds, "unfinished");
    rmSync(outDir, { recursive: true, force: true });
    // The newest is spared, since a server may still be using it.
    const earlier = entriesOf(builds).map((name) => join(builds, name));
    earlier.sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs);
    for (const old of earlier.slice(1)) rmSync(old, { recursive: true, force: true });
    const { buildSite } = await import("../../site/build.ts");
    await buildSite({ course, outDir, zip: true });
    return keepFolder(builds, key, outDir);
  });
}
