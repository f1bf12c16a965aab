import { readFileSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { type Assignment, readAssignment } from "../../src/classroom/formats/assignment.ts";
import { newGradebook } from "../../src/classroom/formats/gradebook.ts";
import { readHandIn } from "../../src/classroom/formats/hand-in.ts";
import { fitsInLink, linkTo, readLink } from "../../src/classroom/formats/link.ts";
import {
  exercisesFile,
  type OwnExercise,
  readExercises,
  type Written,
} from "../../src/classroom/formats/own-exercise.ts";
import { readTeacherBackup } from "../../src/classroom/formats/teacher-backup.ts";
import { mergeGradebooks } from "../../src/classroom/merge.ts";
import { asMarkdown } from "../../src/classroom/own/copy.ts";
import { courseFolder } from "../../src/classroom/own/course-folder.ts";
import {
  addDrafts,
  carrying,
  draftsIn,
  exercisesIn,
  keepPrivateTests,
  OWN_DRAFTS,
  OWN_EXERCISES,
} from "../../src/classroom/own/library.ts";
import { ownScheme } from "../../src/classroom/own/scheme.ts";
import { ownSuiteHash, specOfSent } from "../../src/classroom/own/sent.ts";
import { tryOut } from "../../src/classroom/own/try-out.ts";
import { withStarter } from "../../src/classroom/own/written.ts";
import { compileSuite } from "../../src/classroom/private-suite.ts";
import { faultOfPrivateSuite } from "../../src/classroom/private-trial.ts";
import { backUp, restore } from "../../src/classroom/teacher-backup.ts";
import { describeRules } from "../../src/classroom/wording.ts";
import { loadCourse } from "../../src/course/load.ts";
import { verifyCourse } from "../../src/course/verify/course.ts";
import type { Language } from "../../src/languages/language.ts";
import { createNodeSandbox } from "../../src/sandbox/node/host.ts";
import { renderOwnText } from "../../src/widgets/page/own-text.ts";
import { scratchFolder } from "../support/command.ts";
import { greeting, LEAP, leapYear } from "../support/own-exercise.ts";
import { assignment as plain } from "../unit/classroom/class.ts";
import { newTeacher } from "../unit/classroom/teacher.ts";

const sandbox = createNodeSandbox();
afterAll(() => sandbox.close());

const bytes = (text: string) => new TextEncoder().encode(text);
const sample = (name: string) => readFileSync(`tests/samples/${name}`);
const rows = (...inputs: string[]) => inputs.map((input) => ({ input, private: false }));

async function made(written: Written): Promise<OwnExercise> {
  const { exercise, problems } = await tryOut(written, { sandbox, random: written.id });
  expect(problems).toEqual([]);
  return exercise as OwnExercise;
}

function setting(...own: OwnExercise[]): Assignment {
  const exercises = own.map(({ sent }) => ({ id: sent.id, points: 4, suiteHash: ownSuiteHash(sent) }));
  return carrying(
    { ...plain, exercises },
    own.map(({ sent }) => sent),
  );
}

async function score({ sent, hidden }: OwnExercise, source: string, language: Language = "python") {
  const { spec } = ownScheme(sent, hidden ? { [sent.id]: hidden } : {}, "");
  const { score, privateTests } = await sandbox.check(spec, { language, source }, { marking: true });
  return [score, privateTests];
}

let leap: OwnExercise;
let hello: OwnExercise;
beforeAll(async () => {
  leap = await made(leapYear);
  hello = await made(greeting);
});

describe("writing", () => {
  it("fills in the answers from the solution, and marks with the private tests", async () => {
    expect(leap.sent.tests.python).toContain(
      "assert is_leap_year(2024) == True\nassert is_leap_year(2023) == False",
    );
    expect(await score(leap, LEAP.noCenturies)).toEqual([0.75, 1]);
    expect(leap.sent.starters.typescript).toContain("function is_leap_year(year) {");
    const twin = "function isLeapYear(y) { return y % 4 === 0 && (y % 100 !== 0 || y % 400 === 0); }";
    expect(await score(leap, twin, "typescript")).toEqual([1, 1]);
  });

  it("reads a whole call in the table as its input", async () => {
    const typed = rows("is_leap_year(1900)", "is_leap_year (int('2000'))", "is_leap_year(4) + int(3)");
    expect((await made({ ...leapYear, rows: typed, asserts: "" })).sent.tests.python).toContain(
      [
        "assert is_leap_year(1900) == False",
        "assert is_leap_year(int('2000')) == True",
        "assert is_leap_year(is_leap_year(4) + int(3)) == True",
      ].join("\n"),
    );
  });

  it.each([
    ["def leap(year):", "  # note (1): this\n    return True"],
    ["def leap(year):", " return year[1:] == f(2)"],
    ["def leap(\n    year: int = abs(4),\n) -> list[int]:", "\n    return True"],
  ])("starts from the last function's head: %j, then %j", (head, rest) => {
    const solution = `def helper(n):\n    return n\n\n${head}${rest}\n`;
    expect(withStarter({ ...leapYear, starter: "", solution }).starter).toBe(`${head}\n    pass\n`);
  });

  it("lets a whole program word its question as it likes", async () => {
    expect(await score(hello, 'print("Hello, " + input("Who are you? "))')).toEqual([1, 1]);
    expect(await score(hello, 'input()\nprint("Hello, Ada")')).toEqual([0.5, 1]);
  });

  it("takes a decimal that was rounded another way", async () => {
    const solution = "def tenths(n):\n    return [n * 0.1]\n";
    const tenths = await made({
      ...leapYear,
      solution,
      starter: "def tenths(n):\n    pass\n",
      asserts: "",
      rows: rows("3"),
    });
    expect(await score(tenths, "def tenths(n):\n    return [n / 10]\n")).toEqual([1, undefined]);
  });

  it.each<[Partial<Written>, RegExp]>([
    [{ title: " " }, /Give it a title/],
    [{ prompt: "x".repeat(10_001) }, /“Prompt”.*10,000 characters/],
    [{ rows: rows("4", "4") }, /Test 2 has the same input/],
    [{ rows: [{ input: "4", private: true }], asserts: "" }, /not private/],
    [{ solution: "def is_leap_year(year)\n" }, /stops at line 1/],
    [{ rows: rows("4", "four") }, /no answer for test 2.*NameError.*in quotes/],
    [{ starter: "def is_leap_year(year):\n    return False\n" }, /starter already passes.*2023/],
    [{ solution: "def is_leap_year(year):\n    print(year)\n", asserts: "" }, /returns nothing/],
    [{ asserts: "assert not is_leap_year(1999)" }, /already passes.*put `== False` after the call/],
    [
      { solution: "def leap(year):\n    return True\n" },
      /^The starter has `is_leap_year`, but your solution/,
    ],
    [{ privateAsserts: "assert is_leap_year(2100)" }, /solution fails.*2100/],
    [{ asserts: "assert is_leap_year(" }, /tests cannot be run/],
    [{ ...greeting, solution: "input()\ninput()" }, /no answer for test 1.*EOFError/],
  ])("says in plain words what is wrong: %#", async (changes, words) => {
    const { exercise, problems } = await tryOut({ ...leapYear, ...changes }, { sandbox, random: "a" });
    expect(problems.join("\n")).toMatch(words);
    expect(problems.join()).not.toMatch(/test_p|vitest/);
    expect(exercise).toBeUndefined();
  });

  it("copies the Python side of a prompt", () => {
    const mdx =
      'Give <Code python="None" ts="null" /> to a <Term id="x">list</Term>.<TypeScript>No.</TypeScript>\n\n```ts\nf();\n```';
    expect(asMarkdown(mdx)).toBe("Give `None` to a list.");
  });
});

it("refuses a private suite without naming the test runner", async () => {
  const source = `import { it } from "vitest"; import { is_leap_year } from "./solution";
    it.concurrent("runs", () => is_leap_year(4));`;
  const spec = { ...specOfSent(leap.sent), suites: [compileSuite("p.test.ts", source, {})] };
  expect(await faultOfPrivateSuite({ spec, languages: ["python"], solutions: {} }, sandbox)).toBe(
    "`it.concurrent` is a feature that Boardwork's grader does not have",
  );
});

describe("travelling", () => {
  it("keeps its order, whichever exercise was saved last", () => {
    const saved = ["10. Last", "9. First"].map((title) => ({
      value: { ...leap, sent: { ...leap.sent, title } },
    }));
    for (const documents of [saved, saved.toReversed()])
      expect(exercisesIn(documents).map(({ sent }) => sent.title)).toEqual(["9. First", "10. Last"]);
  });

  it("offers a student only the languages that there is work in", () => {
    const inPython = { ...leap, sent: { ...leap.sent, starters: { python: "" } } };
    const rules = (own: OwnExercise, lessons: string[] = []) =>
      describeRules({ ...setting(own), lessons, languages: ["python", "typescript"] });
    expect(rules(inPython)).toContain("Write in Python.");
    expect(rules(inPython, ["lists"])).toContain("Write in Python or TypeScript.");
    expect(rules(leap)).toContain("Write in Python or TypeScript.");
  });

  it("goes in a short link with the tutor's table, and no solution or private test", () => {
    const link = linkTo(setting(leap, hello), "https://school.example/");
    const arrived = readLink(link);
    expect(arrived.own).toEqual([leap.sent, hello.sent]);
    expect(leap.sent.table?.rows.length).toBeGreaterThan(3);
    expect(JSON.stringify(arrived)).not.toMatch(/% 400|1900|who = |Zebedee/);
    expect(link.length).toBeLessThan(3000);
  });

  it("knows when it is too big for a link", () => {
    const big = { ...leap, sent: { ...leap.sent, tests: { python: "#".repeat(100_000) } } };
    expect([leap, big].map((each) => fitsInLink(setting(each)))).toEqual([true, false]);
  });

  it("cannot stand in for one of the course's", () => {
    const forged = { ...plain, own: [{ ...leap.sent, id: "value" }] };
    expect(() => readAssignment(bytes(JSON.stringify(forged)), "a.json")).toThrow(/own\.0\.id/);
  });

  it("takes no tests from a hand-in", () => {
    const handIn = JSON.parse(sample("hand-in.v1.json").toString());
    handIn.own = handIn.assignment.own = [leap.sent];
    handIn.exercises[0].tests = leap.sent.tests;
    expect(JSON.stringify(readHandIn(bytes(JSON.stringify(handIn)), "h.json"))).not.toContain("is_leap_year");
  });

  it("shows its text as text", () => {
    const html = renderOwnText(
      '<img src=x onerror="f()"> ![a](https://x.example/a.png) [b](javascript:f())\n\n```"><b>\n<b>\n```',
    );
    expect(html.match(/<\w+/g)).toEqual(["<p", "<a", "<pre", "<code"]);
    expect(html).not.toContain('href="javascript');
  });

  it("becomes a course folder that passes verify", async () => {
    const prompt =
      "If a < b, {c} costs $1$. ![x](y.png) [z](lesson:no) <Game />\n\nimport this\n\n```python cell=a\nd = {1: 2}\n```";
    const awkward = { ...leap, sent: { ...leap.sent, title: 'Leap: "years"', prompt } };
    const { course, problems } = loadCourse(scratchFolder(courseFolder([awkward, hello], "Mine")));
    expect(problems).toEqual([]);
    expect(course.exercises.map(({ hasPrivateSuite }) => hasPrivateSuite)).toEqual([true, true]);
    expect((await verifyCourse(course, sandbox)).problems).toEqual([]);
  });
});

describe("keeping", () => {
  const edited = (): OwnExercise => ({
    ...leap,
    savedAt: "2999-01-01T00:00:00.000Z",
    written: { ...leapYear, title: "Edited" },
    sent: { ...leap.sent, privateFile: "private-new.json" },
    hidden: { file: "private-new.json", source: '{"python":"assert 1"}' },
  });

  it("marks with the tests that were set, whatever is edited later", async () => {
    const { store, books, book } = newTeacher();
    store.work.putDocument(OWN_EXERCISES, leapYear.id, leap);
    await books.saveAssignment(setting(leap));
    await keepPrivateTests(store, plain.id);
    store.work.putDocument(OWN_EXERCISES, leapYear.id, edited());
    await keepPrivateTests(store, plain.id);
    expect(book(plain.id).privateSuites).toEqual({ [leapYear.id]: leap.hidden });
    await books.saveAssignment({ ...setting(leap), id: "copy" });
    await keepPrivateTests(store, "copy", [plain.id]);
    expect(book("copy").privateSuites).toEqual({ [leapYear.id]: leap.hidden });
  });

  it("is not marked without its own private tests", () => {
    const [old, later] = [leap, edited()].map(({ hidden, ...rest }, i) => ({
      ...newGradebook({ ...setting(rest), editedAt: `203${i}-01-01T00:00:00.000Z` }),
      privateSuites: hidden ? { [leapYear.id]: hidden } : {},
    }));
    expect(() => ownScheme(leap.sent, {}, "")).toThrow(/has private tests/);
    expect(() => ownScheme(leap.sent, later.privateSuites, "")).toThrow(/has private tests/);
    expect(mergeGradebooks(old, later).privateSuites).toEqual(later.privateSuites);
  });

  it("is backed up, and a restore loses neither version", async () => {
    const [here, there] = [newTeacher().store, newTeacher().store];
    here.work.putDocument(OWN_EXERCISES, leapYear.id, leap);
    here.work.putDocument(OWN_DRAFTS, greeting.id, greeting);
    there.work.putDocument(OWN_EXERCISES, leapYear.id, edited());
    const backup = readTeacherBackup(await backUp(here, "c"), "b.json");
    for (const _ of [1, 2]) await restore(there, backup, "c");
    expect(exercisesIn(there.work.documents(OWN_EXERCISES))).toEqual([edited()]);
    expect(
      draftsIn(there.work.documents(OWN_DRAFTS))
        .map(({ title }) => title)
        .sort(),
    ).toEqual(["Greeting", "Leap years"]);
  });

  it("reads a colleague's file, as any editor saved it, and adds it once", async () => {
    const { decodeText } = await import("../../src/text/decode.ts");
    const text = exercisesFile([leapYear]);
    for (const saved of [
      bytes(text),
      bytes(`\ufeff${text.replaceAll("\n", "\r\n")}`),
      Buffer.from(`\ufeff${text}`, "utf16le"),
    ])
      expect(readExercises(saved, "e.json", decodeText)).toEqual([leapYear]);
    const refusals = [
      ["", /empty/],
      [text.slice(0, 90), /cut off/],
      [JSON.stringify(plain), /not a file of exercises/],
      [text.replace('"version": 1', '"version": 2'), /newer/],
    ] as const;
    for (const [bad, words] of refusals) expect(() => readExercises(bytes(bad), "e.json")).toThrow(words);
    const { work } = newTeacher().store;
    expect([1, 2].map((n) => addDrafts(work, [leapYear], () => `own-new-${n}`))).toEqual([1, 0]);
  });

  it("opens the frozen samples", async () => {
    expect(readExercises(sample("exercises.v1.json"), "e.json")).toEqual([leapYear, greeting]);
    const { own = [] } = readAssignment(sample("assignment.own.v1.json"), "a.json");
    const { exercises: [kept] = [], exerciseDrafts } = readTeacherBackup(
      sample("teacher-backup.own.v1.json"),
      "b.json",
    );
    expect(exerciseDrafts).toEqual([greeting]);
    expect(own.map(({ id }) => id)).toEqual([leapYear.id, greeting.id]);
    expect(await score({ ...kept, sent: own[0] }, LEAP.noCenturies)).toEqual([0.75, 1]);
  });
});
