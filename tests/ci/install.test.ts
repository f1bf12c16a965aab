// These use the `npm` and `node` on PATH, which in CI are Node 20's, as on a user's machine.
import { cpSync, existsSync, lstatSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, it } from "vitest";
import { BUILT_IN_ROOT, VERSION } from "../../src/course/folders.ts";
import { useBrowser } from "../support/browser.ts";
import { run, scratchFolder, serving, writeFiles } from "../support/command.ts";

const browsing = useBrowser();
const RIGHT = "def compute_location(row, col):\n    return row * 3 + col\n";

async function shell(command: string, cwd: string): Promise<string> {
  const { status, stdout, stderr } = await run("sh", ["-c", command], {
    cwd,
    env: { npm_config_prefer_offline: "true" },
  });
  expect(status, `${command}\n${stdout}\n${stderr}`).toBe(0);
  return stdout;
}

/** When each thing under node_modules was last written. */
function installedFiles(folder: string): Map<string, number> {
  const root = join(folder, "node_modules");
  return new Map(
    readdirSync(root, { recursive: true, encoding: "utf8" }).map((path) => [
      path,
      lstatSync(join(root, path)).mtimeMs,
    ]),
  );
}

function writtenSince(before: Map<string, number>, folder: string): string[] {
  return [...installedFiles(folder)]
    .filter(([path, time]) => before.get(path) !== time)
    .map(([path]) => path);
}

async function solve(url: string, id: string, name: string, source: string): Promise<void> {
  const page = await (await browsing.newContext()).newPage();
  await page.goto(`${url}exercises/${id}/index.html`);
  const exercise = page.locator(`[data-exercise="${id}"]`);
  const check = exercise.getByRole("button", { name: "Check", exact: true });
  await check.click();
  await expect.poll(() => exercise.getAttribute("data-status")).toBe("failed");
  await exercise
    .locator("input[type=file]")
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(source) });
  await exercise.getByText("return").first().waitFor();
  await check.click();
  await expect.poll(() => exercise.getAttribute("data-status")).toBe("passed");
}

async function useBuiltInCourse(folder: string): Promise<void> {
  writeFiles(folder, { "class/Ana/compute_location.py": RIGHT });
  const verdict = await shell(
    "npx boardwork check compute_location class/Ana/compute_location.py --json",
    folder,
  );
  expect(JSON.parse(verdict)).toMatchObject({ status: "passed", score: 1 });
  const marks = await shell("npx boardwork grade class --exercises compute_location --json", folder);
  expect(JSON.parse(marks)).toMatchObject({ students: [{ name: "Ana", score: 1 }] });
  const { url } = await serving("npx", ["boardwork", "serve", "--port", "0"], { cwd: folder });
  await solve(url, "compute_location", "answer.py", RIGHT);
  await shell("npx boardwork build --out site", folder);
  expect(existsSync(join(folder, "site/lessons/lists/index.html"))).toBe(true);
}

/** The checkout as a fresh clone would have it, uncommitted work included. */
async function freshCopy(): Promise<string> {
  const copy = scratchFolder();
  const paths = (await shell("git ls-files -z --cached --others --exclude-standard", BUILT_IN_ROOT)).split(
    "\0",
  );
  for (const path of paths.filter((each) => each && existsSync(join(BUILT_IN_ROOT, each))))
    cpSync(join(BUILT_IN_ROOT, path), join(copy, path));
  return copy;
}

it("from the tarball: the tutorial works as written, and so does the built-in course", async () => {
  const folder = scratchFolder();
  await shell(`npm pack --pack-destination "${folder}"`, BUILT_IN_ROOT);
  const packed = (await shell(`tar -tzf boardwork-${VERSION}.tgz`, folder)).trim().split("\n");
  expect([...new Set(packed.map((path) => path.split("/")[1]))].sort()).toEqual([
    "LICENSE",
    "NOTICES.md",
    "README.md",
    "astro.config.mjs",
    "boardwork.json",
    "docs",
    "exercises",
    "lessons",
    "lib",
    "package.json",
    "src",
  ]);

  const tutorial = readFileSync(join(BUILT_IN_ROOT, "docs/authoring.md"), "utf8");
  let cwd = folder;
  let installed = new Map<string, number>();
  for (const [, , info = "", body = ""] of tutorial.matchAll(/^(`{3,})(.+)\n([\s\S]*?)^\1$/gm)) {
    const [, file] = info.split(" file=");
    if (file) writeFiles(cwd, { [file]: body });
    for (const line of file ? [] : body.trim().split("\n")) {
      if (line.startsWith("cd ")) cwd = join(cwd, line.slice(3));
      else if (line.endsWith(" dev")) {
        const { url, stop } = await serving("sh", ["-c", `${line} --port 0`], { cwd });
        expect(await (await fetch(`${url}lessons/welcome/`)).text()).toContain("This box is a cell");
        await stop();
      } else await shell(line, cwd);
      if (line.startsWith("npm install")) installed = installedFiles(folder);
    }
  }
  expect(existsSync(join(cwd, "dist/words-year-8.zip"))).toBe(true);
  expect(existsSync(join(cwd, "dist/exercises/tally/index.html"))).toBe(true);
  await solve(
    pathToFileURL(join(cwd, "dist/")).href,
    "initials",
    "mine.py",
    'def initials(name):\n    return "".join(filter(str.isupper, name.title()))\n',
  );

  await useBuiltInCourse(folder);
  expect(writtenSince(installed, folder)).toEqual([]);
});

it("from a git URL: the exports have types, a new course is solved, and the built-in course works", async () => {
  const repository = await freshCopy();
  await shell(
    "git init -q && git add -A && git -c user.name=Test -c user.email=test@example.com commit -qm Copy",
    repository,
  );
  const folder = scratchFolder({
    "package.json": "{}",
    "use.mts": `import { ticTacToe } from "boardwork/games";
      import { printed } from "boardwork/testing";
      export const lines: string[] = printed(() => ticTacToe.positions());
      // @ts-expect-error: this is an error only if the types are really there
      export const wrong: number = ticTacToe.positions();`,
  });
  await shell(`npm install "git+${pathToFileURL(repository)}"`, folder);
  const installed = installedFiles(folder);
  await shell("npx tsc use.mts --noEmit --strict --module nodenext", folder);
  const script = `Promise.all([import("boardwork/games"), import("boardwork/testing")]).then(([games, testing]) => console.log(games.ticTacToe.positions().length, typeof testing.printed))`;
  expect(await shell(`node -e '${script}'`, folder)).toBe("5478 function\n");

  await shell(
    "npx boardwork new course sums && cd sums && npx boardwork verify && npx boardwork build",
    folder,
  );
  await solve(
    pathToFileURL(join(folder, "sums/dist/")).href,
    "twice",
    "mine.ts",
    "function twice(n: number) { return n + n; }",
  );

  await useBuiltInCourse(folder);
  expect(writtenSince(installed, folder)).toEqual([]);
});

it("from a fresh clone: npm start installs, builds and serves", async () => {
  const { url } = await serving("npm", ["start", "--", "--port", "0"], {
    cwd: await freshCopy(),
    env: { npm_config_prefer_offline: "true" },
  });
  expect(await (await fetch(url)).text()).toContain("Boardwork");
  expect((await fetch(`${url}boardwork.zip`, { method: "HEAD" })).headers.get("content-type")).toBe(
    "application/zip",
  );
});
