import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, it } from "vitest";
import { BUILT_IN_ROOT, VERSION } from "../../src/course/folders.ts";
import { useBrowser } from "../support/browser.ts";
import { LAUNCHER, run, scratchFolder, serving, writeFiles } from "../support/command.ts";
import {
  installedFiles,
  installFromGit,
  npm12,
  shell,
  solve,
  useBuiltInCourse,
  writtenSince,
} from "../support/install.ts";

const browsing = useBrowser();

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
    "translations",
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
    browsing,
    pathToFileURL(join(cwd, "dist/")).href,
    "initials",
    "mine.py",
    'def initials(name):\n    return "".join(filter(str.isupper, name.title()))\n',
  );
  await solve(
    browsing,
    pathToFileURL(join(cwd, "dist/")).href,
    "greet",
    "mine.py",
    'print("Who are you?")\nprint("Hello, " + input() + "!")\n',
  );

  await useBuiltInCourse(browsing, folder);
  expect(writtenSince(installed, folder)).toEqual([]);
});

it("with npm 12 and no conda, the launcher gets its Node", async () => {
  const folder = scratchFolder({
    "old.cjs": 'Object.defineProperty(process.versions, "node", { value: "20.0.0" });',
  });
  const env = { PATH: await npm12(), XDG_CACHE_HOME: folder, npm_config_prefer_offline: "true" };
  const launched = await run(
    process.execPath,
    ["--require", join(folder, "old.cjs"), LAUNCHER, "--version"],
    { env },
  );
  expect(launched).toMatchObject({ status: 0, stdout: `${VERSION}\n` });
  expect(readFileSync(join(folder, "boardwork/node-26.txt"), "utf8")).toContain(
    `node_modules/node-${process.platform}`,
  );
});

it("from a git URL, with npm 12: the exports have types, and a new course is solved", async () => {
  const folder = scratchFolder({
    "package.json": "{}",
    "use.mts": `import { ticTacToe } from "boardwork/games";
      import { printed } from "boardwork/testing";
      export const lines: string[] = printed(() => ticTacToe.positions());
      // @ts-expect-error: this is an error only if the types are really there
      export const wrong: number = ticTacToe.positions();`,
  });
  await installFromGit(folder, join(await npm12(), "npm"));
  const installed = installedFiles(folder);
  await shell("npx tsc use.mts --noEmit --strict --module nodenext", folder);
  const script = `Promise.all([import("boardwork/games"), import("boardwork/testing")]).then(([games, testing]) => console.log(games.ticTacToe.positions().length, typeof testing.printed))`;
  expect(await shell(`node -e '${script}'`, folder)).toBe("5478 function\n");

  await shell(
    "npx boardwork new course sums && cd sums && npx boardwork verify && npx boardwork build",
    folder,
  );
  await solve(
    browsing,
    pathToFileURL(join(folder, "sums/dist/")).href,
    "twice",
    "mine.ts",
    "function twice(n: number) { return n + n; }",
  );

  expect(writtenSince(installed, folder)).toEqual([]);
});
