// Installs use the `npm` and `node` on PATH, which in CI are Node 20's, as on a user's machine.
import { chmodSync, cpSync, existsSync, lstatSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "vitest";
import { BUILT_IN_ROOT } from "../../src/course/folders.ts";
import type { Browsing } from "./browser.ts";
import { run, scratchFolder, serving, writeFiles } from "./command.ts";
import { exerciseOn } from "./exercise.ts";

const RIGHT = "def compute_location(row, col):\n    return row * 3 + col\n";

export async function shell(command: string, cwd: string): Promise<string> {
  const { status, stdout, stderr } = await run("sh", ["-c", command], {
    cwd,
    env: {
      npm_config_prefer_offline: "true",
      npm_config_audit: "false",
      npm_config_update_notifier: "false",
    },
  });
  expect(status, `${command}\n${stdout}\n${stderr}`).toBe(0);
  return stdout;
}

/** When each thing under node_modules was last written. */
export function installedFiles(folder: string): Map<string, number> {
  const root = join(folder, "node_modules");
  return new Map(
    readdirSync(root, { recursive: true, encoding: "utf8" }).map((path) => [
      path,
      lstatSync(join(root, path)).mtimeMs,
    ]),
  );
}

export function writtenSince(before: Map<string, number>, folder: string): string[] {
  return [...installedFiles(folder)]
    .filter(([path, time]) => before.get(path) !== time)
    .map(([path]) => path);
}

export async function solve(
  browsing: Browsing,
  url: string,
  id: string,
  name: string,
  source: string,
): Promise<void> {
  const page = await (await browsing.newContext()).newPage();
  await page.goto(`${url}exercises/${id}/index.html`);
  const exercise = exerciseOn(page, id);
  await exercise.button("Check").click();
  await expect.poll(exercise.status).toBe("failed");
  await exercise.open(name, source);
  await exercise.shows(`Opened ${name}.`);
  await exercise.button("Check").click();
  await expect.poll(exercise.status).toBe("passed");
}

export async function useBuiltInCourse(browsing: Browsing, folder: string): Promise<void> {
  writeFiles(folder, { "class/Ana/compute_location.py": RIGHT });
  const verdict = await shell(
    "npx boardwork check compute_location class/Ana/compute_location.py --json",
    folder,
  );
  expect(JSON.parse(verdict)).toMatchObject({ status: "passed", score: 1 });
  const marks = await shell("npx boardwork grade class --exercises compute_location --json", folder);
  expect(JSON.parse(marks)).toMatchObject({ students: [{ name: "Ana", score: 1 }] });
  const { url } = await serving("npx", ["boardwork", "serve", "--port", "0"], { cwd: folder });
  await solve(browsing, url, "compute_location", "answer.py", RIGHT);
  // `serve` has just built every page.
  await shell("npx boardwork build --out site --only lessons/lists", folder);
  expect(existsSync(join(folder, "site/lessons/lists/index.html"))).toBe(true);
}

/** The checkout as a fresh clone would have it, uncommitted work included. */
export async function freshCopy(): Promise<string> {
  const copy = scratchFolder();
  const paths = (await shell("git ls-files -z --cached --others --exclude-standard", BUILT_IN_ROOT)).split(
    "\0",
  );
  for (const path of paths.filter((each) => each && existsSync(join(BUILT_IN_ROOT, each))))
    cpSync(join(BUILT_IN_ROOT, path), join(copy, path));
  return copy;
}

/** A folder that holds a command `npm`, which is npm 12: the first to refuse install scripts and git URLs. */
export async function npm12(): Promise<string> {
  const folder = scratchFolder({ "package.json": "{}" });
  await shell("npm install npm@12 --no-audit --no-fund", folder);
  const script = join(folder, "node_modules/npm/bin/npm-cli.js");
  writeFiles(folder, { "bin/npm": `#!/bin/sh\nexec "${process.execPath}" "${script}" "$@"` });
  chmodSync(join(folder, "bin/npm"), 0o755);
  return join(folder, "bin");
}

export async function installFromGit(folder: string, npm = "npm"): Promise<void> {
  const repository = await freshCopy();
  await shell(
    "git init -q && git add -A && git -c user.name=Test -c user.email=test@example.com commit -qm Copy",
    repository,
  );
  await shell(`${npm} install --allow-git=root "git+${pathToFileURL(repository)}"`, folder);
}
