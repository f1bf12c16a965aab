import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { BUILT_IN_ROOT, entriesOf } from "../../src/course/folders.ts";
import { boardwork, scratchFolder, writeFiles } from "../support/command.ts";
import { exercise, lesson, settings } from "../unit/course/small-course.ts";

const COMMANDS = entriesOf(join(BUILT_IN_ROOT, "src/cli/commands")).map((file) => file.replace(".ts", ""));
const sample = (name: string) => join(BUILT_IN_ROOT, "tests/cases", name);
const lines = (stdout: string) =>
  stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

describe("the command line", () => {
  it.each(COMMANDS)("%s has help with an example, and its options are in the reference", async (name) => {
    const { status, stdout } = await boardwork([name, "--help"]);
    expect(status).toBe(0);
    expect(stdout).toMatch(new RegExp(`Examples?:\\n  boardwork ${name}`));
    const reference = readFileSync(join(BUILT_IN_ROOT, "docs/commands.md"), "utf8");
    const section = reference.split(/^## /m).find((text) => text.startsWith(`${name}\n`));
    for (const [option] of stdout.matchAll(/(?<=^ {2})--(?!help)[\w-]+/gm)) expect(section).toContain(option);
  });

  it.each([
    [["chek"], 'Did you mean "check"?'],
    [["check", "--jsno"], 'Did you mean "--json"?'],
    [["check", "twise", "a.py"], 'no exercise "twise". Did you mean "twice"?'],
    [["check", "twice"], "at least one file"],
    [["verify", "twise"], 'Did you mean "twice"?'],
    [["build", "--out"], "--out needs a value"],
    [["build", "--out", "lessons/site"], "among the course's own files"],
    [["build", "--out", "."], "holds other files"],
    [["serve", "--port", "http"], "a number from 0 to 65535"],
    [["new", "exercise", "../up"], "an id of small letters"],
    [["new", "exercise", "twice"], "already exists"],
    [["new", "course", "."], "already exists, so nothing was written"],
  ])("refuses %j with status 2 and no stack trace", async (args, wanted) => {
    const outcome = await boardwork(args, scratchFolder({ ...settings(), ...exercise("twice") }));
    expect(outcome).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(wanted) });
    expect(outcome.stderr.trim().split("\n")).toHaveLength(1);
  });
});

describe("check", () => {
  it("prints a line of JSON for each file in order, using the built-in course where there is none", async () => {
    const folder = scratchFolder({
      "right.ts": "const computeLocation = (row: number, col: number) => row * 3 + col;",
      "raises.py": "def compute_location(row, col):\n    if row == 0:\n        return col\n    return nope\n",
    });
    const files = ["right.ts", "raises.py", sample("compute_location.prints.py")];
    const { status, stdout, stderr } = await boardwork(
      ["check", "compute_location", ...files, "--json"],
      folder,
    );
    const [right, raises, prints] = lines(stdout);
    expect({ status, stderr }).toEqual({ status: 1, stderr: "" });
    expect(right).toEqual({
      exercise: "compute_location",
      file: "right.ts",
      language: "typescript",
      status: "passed",
      score: 1,
      tests: expect.any(Array),
    });
    expect(right.tests[0]).toEqual({ name: expect.any(String), status: "passed" });
    expect(raises).toMatchObject({
      language: "python",
      status: "failed",
      score: 1 / right.tests.length,
      error: { line: 4, message: expect.stringContaining("nope") },
    });
    expect(raises.tests[1]).toEqual({
      name: expect.any(String),
      status: "failed",
      message: expect.stringContaining("nope"),
    });
    expect(prints).toMatchObject({
      file: files[2],
      score: 0,
      advice: expect.stringMatching(/prints.*return/),
    });
  });

  it("names each file that it cannot read, and still grades the others", async () => {
    const files = {
      "empty.py": " \n",
      "binary.py": Uint8Array.of(0x89, 0x50, 0, 1, 2, 3),
      "big.py": "#".repeat(200_001),
      "notes.txt": "x",
      "folder.py/x": "",
    };
    const folder = scratchFolder({ ...settings(), ...exercise("a"), ...files });
    const names = [
      "missing.py",
      "empty.py",
      "binary.py",
      "big.py",
      "notes.txt",
      "folder.py",
      "exercises/a/solution.ts",
    ];
    const { status, stdout, stderr } = await boardwork(["check", "a", ...names, "--json"], folder);
    const causes = [
      /missing.py was not found/,
      /empty.py is empty/,
      /binary.py is a binary file/,
      /big.py is too big/,
      /notes.txt does not end in/,
      /folder.py is a folder/,
    ];
    expect(status).toBe(2);
    expect(stderr.trim().split("\n")).toEqual(causes.map((cause) => expect.stringMatching(cause)));
    expect(lines(stdout).map(({ file, score }) => [file, score])).toEqual(
      names.map((name, i) => [name, i === 6 ? 1 : 0]),
    );
  });

  it("leads with one failure, draws its boards, and gives the advice", async () => {
    const { status, stdout } = await boardwork([
      "check",
      "check_and_clear",
      sample("check_and_clear.rebinds.py"),
    ]);
    expect(status).toBe(1);
    expect(stdout).toMatch(/Before +Expected after +Yours after\n.*\n.*\[_\].*\[S\]/);
    expect(stdout.match(/Call: /g)).toHaveLength(1);
    expect(stdout).toMatch(/Advice: .*\n\n {2}Also failing:/);
  });

  it("shows printed text as a diff, and passes no control character to the terminal", async () => {
    const suite = `import { printed } from "boardwork/testing"; import { expect, it } from "vitest"; import { a } from "./solution";
      it("prints", () => expect(printed(() => a())).toEqual(["same", "a b"]));`;
    const program =
      'console.log("\\x1b]0;x\\x07\\r\\x9b"); function a() { console.log("same\\na  b\\x1b[2J"); }';
    const folder = scratchFolder({
      ...settings(),
      ...exercise("a", { "suite.test.ts": suite }, ["typescript"]),
      "\x1b[31m.ts": program,
    });
    const { stdout } = await boardwork(["check", "a", "\x1b[31m.ts"], folder);
    expect(stdout).toMatch(/ {2}same\n +- a·b\n +\+ a··b\\x1b\[2J/);
    expect(stdout).not.toMatch(/[^\P{Cc}\n]/u);
  });

  it("adds the private suite when asked, and still knows a mistake", async () => {
    const suite =
      'import { expect, it } from "vitest"; import { a } from "./solution"; it("unseen", () => expect(a(9)).toBe(18));';
    const folder = scratchFolder({
      ...settings(),
      ...exercise("a", { "private.test.ts": suite }, ["typescript"]),
      "mine.ts": "const a = (x: number) => x ** 2;",
    });
    const [verdict] = lines(
      (await boardwork(["check", "a", "mine.ts", "--private", "--json"], folder)).stdout,
    );
    expect(verdict.tests.at(-1)).toMatchObject({ name: "unseen", status: "failed" });
    expect(verdict.advice).toContain("by itself");
  });

  it("is stopped by a fault in its own exercise, and by no other", async () => {
    const broken = exercise("b", { "exercise.mdx": "---\ntitle: B\nnames: [b]\nuse: [a]\n---\n" });
    const folder = scratchFolder({
      ...settings(),
      ...exercise("a", { "mine.py": "" }, ["typescript"]),
      ...broken,
      ...lesson("<Nope />"),
    });
    expect(await boardwork(["check", "a", "exercises/a/solution.ts"], folder)).toMatchObject({ status: 0 });
    expect(await boardwork(["check", "b", "exercises/b/solution.ts"], folder)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("exercises/b/exercise.mdx:4:"),
    });
  });
});

describe("new", () => {
  it("scaffolds what passes verify, which then reports every fault in one run", async () => {
    const parent = scratchFolder();
    expect(await boardwork(["new", "lesson", "a"], parent)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("no course in this folder"),
    });
    await boardwork(["new", "course", "Química 1"], parent);
    const folder = join(parent, "Química 1");
    expect(entriesOf(folder)).toEqual(["boardwork.json", "exercises", "lessons"]);
    expect(existsSync(join(folder, ".github/workflows/pages.yml"))).toBe(true);
    expect(JSON.parse(readFileSync(join(folder, "boardwork.json"), "utf8"))).toMatchObject({
      id: expect.stringMatching(/^quimica-1-/),
      title: "Química 1",
    });
    for (const args of [
      ["lesson", "2nd"],
      ["exercise", "class"],
      ["exercise", "3-ways", "--languages", "python"],
    ])
      await boardwork(["new", ...args], folder);
    expect(await boardwork(["verify"], folder)).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/3 exercises: 5 solutions.*\n2 lessons.*\nWords between/),
      stderr: "",
    });

    writeFiles(folder, {
      "exercises/twice/solution.ts": "const twice = () => 0;",
      "exercises/twice/old.txt": "",
      ...lesson(
        '<Nope />\n\n<Board game="reversi" rows="BQ" />\n\n[Good](lesson:welcome#cell-apples)\n[Bad](lesson:welcome#pears)',
      ),
    });
    const { status, stderr } = await boardwork(["verify", "twice", "one"], folder);
    expect(status).toBe(1);
    expect(stderr.match(/^\S+:\d+/gm)).toEqual([
      "exercises/twice/old.txt:1",
      "exercises/twice/solution.ts:1",
      "lessons/one/lesson.mdx:6",
      "lessons/one/lesson.mdx:8",
      "lessons/one/lesson.mdx:11",
    ]);
  });
});
