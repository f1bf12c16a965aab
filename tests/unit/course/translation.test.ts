import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { lessonBlocks } from "../../../src/course/blocks.ts";
import type { Course } from "../../../src/course/course.ts";
import { loadCourse } from "../../../src/course/load.ts";
import { differenceOf } from "../../../src/course/translation/differences.ts";
import { messagesByFile } from "../../../src/course/translation/extract.ts";
import { inLocale } from "../../../src/course/translation/locales.ts";
import { checkTranslation, strayTranslations } from "../../../src/course/translation/problems.ts";
import { updateLocale } from "../../../src/course/translation/update.ts";
import { boardwork, writeFiles } from "../../support/command.ts";
import { described, exercise, fence, lesson, load, settings } from "./small-course.ts";

const FIRST = "Run `print` with a [link](https://example.org), and see what it does.";
const PRIMERO = "Ejecuta `print` con un [enlace](https://example.org), y mira qué hace.";
const body = (first = FIRST) =>
  [first, "## Next", fence("python cell=one", "print(1)"), '<Exercise id="twice" />'].join("\n\n");
const FILES = {
  ...settings({ languages: ["python"] }),
  ...lesson(body()),
  ...exercise("twice", {}, ["python"]),
};

const poFile = ({ root }: Course, locale = "es", name = "lessons/one.po") =>
  join(root, "translations", locale, name);

function fill(file: string, translations: Record<string, string>): void {
  let text = readFileSync(file, "utf8");
  for (const [original, translation] of Object.entries(translations)) {
    const entry = (words: string) => `msgid ${JSON.stringify(original)}\nmsgstr ${JSON.stringify(words)}`;
    expect(text).toContain(entry(""));
    text = text.replace(entry(""), entry(translation));
  }
  writeFileSync(file, text);
}

function translated(translations: Record<string, string>): Course {
  const { course } = load(FILES);
  updateLocale(course, "es");
  fill(poFile(course), translations);
  return course;
}

const textIn = (course: Course) =>
  JSON.stringify(inLocale(course, "es").lessons.map((each) => lessonBlocks(each, "python")));

async function reportOn(course: Course) {
  const { missing, outdated, faults } = await checkTranslation(course, "es");
  return {
    missing: described(course.root, missing),
    outdated: described(course.root, outdated),
    faults: described(course.root, faults),
  };
}

describe("a translation", () => {
  it("holds prose, hints, advice and the names of every kind of test, and no code", () => {
    const { course } = load({
      ...FILES,
      "exercises/twice/test_more.py":
        "from solution import twice\ndef test_zero():\n    assert twice(0) == 0\n",
      "exercises/twice/cases/two-words.out": "",
    });
    const texts = [...messagesByFile(course).values()].flat().map(({ text }) => text);
    expect(texts).toEqual(
      expect.arrayContaining([
        FIRST,
        "Next",
        "doubles a small number",
        "test_zero",
        "two-words",
        "The sign for multiplying is `*`.",
      ]),
    );
    expect(texts.join()).toContain("This multiplies `n` by itself");
    expect(texts.join()).not.toMatch(/print\(1\)|return n/);
  });

  it("falls back to the original, and changes nothing that a mark rests on", async () => {
    const course = translated({ [FIRST]: PRIMERO });
    const spanish = inLocale(course, "es");
    expect(textIn(course)).toMatch(/Ejecuta `print`.*## Next.*print\(1\)/);
    expect(spanish.lessons[0]).toMatchObject({ partlyTranslated: true, cells: course.lessons[0]?.cells });
    expect(spanish.exercises[0]?.suiteHash).toBe(course.exercises[0]?.suiteHash);
    expect((await reportOn(course)).missing).toContainEqual(
      expect.stringMatching(/one\.po:1: \d+ not translated, such as "One"/),
    );
  });

  it("is set aside when its original changes, and kept for the translator to mend", async () => {
    const { root } = translated({ [FIRST]: PRIMERO });
    writeFiles(root, lesson(body(FIRST.replace("see what", "guess what"))));
    const { course } = loadCourse(root);
    for (const advice of ["Run boardwork translate es", "Mend the translation"]) {
      expect(textIn(course)).toContain("guess what");
      expect((await reportOn(course)).outdated).toEqual([
        expect.stringMatching(new RegExp(`one\\.po:\\d+: Out of date.*${advice}`)),
      ]);
      updateLocale(course, "es");
    }
    writeFileSync(poFile(course), readFileSync(poFile(course), "utf8").replace("#, fuzzy\n", ""));
    expect(textIn(course)).toContain("Ejecuta");
  });

  it("is reported by its line, and not shown, if it differs from its original", async () => {
    const course = translated({ [FIRST]: PRIMERO.replace("`print`", "`imprime`") });
    const line =
      readFileSync(poFile(course), "utf8")
        .split("\n")
        .findIndex((each) => each.includes("imprime")) + 1;
    expect((await reportOn(course)).faults).toEqual([
      `translations/es/lessons/one.po:${line}: Expected the translation to keep \`print\`, but found \`imprime\`.`,
    ]);
    expect(textIn(course)).not.toContain("imprime");
  });

  it.each([
    ["a byte order mark and Windows line ends", (text: string) => `\ufeff${text.replaceAll("\n", "\r\n")}`],
    ["UTF-16", (text: string) => Buffer.from(`\ufeff${text}`, "utf16le")],
    ["wrapped lines", (text: string) => text.replace("y mira", 'y "\n"mira')],
  ])("reads the same with %s", (_, saved) => {
    const course = translated({ [FIRST]: PRIMERO });
    const before = textIn(course);
    writeFileSync(poFile(course), saved(readFileSync(poFile(course), "utf8")));
    expect(textIn(course)).toBe(before);
  });

  it("is refused, and left as it is, if its alphabet would be a guess", () => {
    const course = translated({ Next: "ãÑÍÈÇ" });
    const bytes = Buffer.from(readFileSync(poFile(course), "utf8"), "latin1");
    writeFileSync(poFile(course), bytes);
    expect(() => updateLocale(course, "es")).toThrow(/save it again as UTF-8/);
    expect(readFileSync(poFile(course))).toEqual(bytes);
  });

  it("is pointed out where nothing will read it", () => {
    const course = translated({});
    writeFiles(course.root, {
      "translations/pt_BR/course.po": "",
      "translations/es/lessons/one.po.txt": "",
      "translations/es/course.mo": "",
    });
    expect(described(course.root, strayTranslations(course))).toEqual([
      expect.stringMatching(/^translations\/pt_BR:1: Expected a folder named by a language tag/),
      expect.stringMatching(/one\.po\.txt:1: .*ends in \.po/),
    ]);
  });

  it("may be of a word that every object has", () => {
    const { course } = load({ ...FILES, ...lesson("constructor\n\ntoString") });
    updateLocale(course, "es");
    // The built-in glossary has translated the first already.
    fill(poFile(course), { toString: "a texto" });
    expect(updateLocale(course, "es")).toContainEqual(expect.objectContaining({ translated: 2 }));
    expect(textIn(course)).toContain("constructor\\n\\na texto");
  });

  it.each([
    ['Di "hola"', /write \\" for a quote/],
    ['Luego"\nmsgstr "Después', /one without the other/],
    ['Luego"\nmsgid "Alone', /one without the other/],
    ['Luego"\nmsgid "Ne"\n"xt"\nmsgstr "Después', /each msgid once/],
  ])("is never written over while it cannot be read: %j", async (words, wanted) => {
    const course = translated({ Next: "Luego" });
    const broken = readFileSync(poFile(course), "utf8").replace("Luego", words);
    writeFileSync(poFile(course), broken);
    expect(() => updateLocale(course, "es")).toThrow(wanted);
    expect(readFileSync(poFile(course), "utf8")).toBe(broken);
    expect((await reportOn(course)).faults).toHaveLength(1);
  });
});

it.each([
  ["See [this](lesson:one).", "Mira [esto](lesson:uno).", /keep the link \(lesson:one\)/],
  ['A <Term id="loop">loop</Term>.', 'Un <Term id="bucle">bucle</Term>.', /keep <Term id="loop">/],
  ["It is $x^2$ here.", "Es $x^3$ aquí.", /keep \$x\^2\$/],
  ["Say hello.", "Di {process.exit()} hola.", /only the original's/],
  ["Say hello.", "import fs from 'node:fs'", /same kind/],
  ["Say hello.", 'Hola <Exercise id="twice" />', /only the original's/],
  ["Say hello.", "Di <b>hola.", /valid MDX/],
])("refuses to translate %j as %j", (text, translation, wanted) => {
  expect(differenceOf({ text, format: "paragraph", file: "", role: "paragraph" }, translation)).toMatch(
    wanted,
  );
});

it("refuses an option with another number, and a phrase with other arguments", () => {
  expect(
    differenceOf({ text: "12 times", format: "inline", file: "", role: "in <Option>" }, "21 veces"),
  ).toMatch(/keep 12/);
  expect(differenceOf({ text: "finds {row}", format: "phrase", file: "", role: "" }, "halla {fila}")).toMatch(
    /keep \{row\}/,
  );
});

it("starts a new locale with one command, whose words then reach a verdict", async () => {
  const { course } = load({ ...FILES, "mine.py": "def twice(n):\n    return n * n\n" });
  const run = (...args: string[]) => boardwork(args, course.root);
  expect((await run("translate", "ja")).stdout).toMatch(
    /interface\.po: 0 done, 0 to check, \d+ to translate/,
  );
  const advice = "This multiplies `n` by itself. Twice a number is two of it, added together.";
  fill(poFile(course, "ja"), {
    "doubles a small number": "小さい数を二倍にする",
    [advice]: "`n` を二乗しています。",
  });
  fill(poFile(course, "ja", "interface.po"), {
    "{called, select, true {{call} returned {actual}; expected {wanted}.} other {The program returned {actual}; expected {wanted}.}}":
      "{called, select, other {{call} は {actual}、正解は {wanted}。}}",
    "Step through": "{歩}",
  });
  const { stdout } = await run("check", "twice", "mine.py", "--json", "--locale", "ja");
  expect(JSON.parse(stdout)).toMatchObject({
    advice: "`n` を二乗しています。",
    tests: [
      { name: "小さい数を二倍にする", message: "twice(5) は 25、正解は 10。" },
      { name: "doubles a negative number" },
    ],
  });
  const verified = await run("verify");
  expect(verified.status).toBe(1);
  expect(verified.stderr).toMatch(
    /Warning: .*one\.po:1: \d+ not translated.*interface\.po:\d+: Expected the original's \{arguments\}/s,
  );
});
