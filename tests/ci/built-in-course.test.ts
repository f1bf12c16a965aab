import { describe, expect, it } from "vitest";
import { checkOnce } from "../../src/course/saved-runs.ts";
import { specOf } from "../../src/course/spec.ts";
import { inLocale } from "../../src/course/translation/locales.ts";
import { rephraseName } from "../../src/text/phrases.ts";
import { boardwork } from "../support/command.ts";
import { useGrader } from "../support/grader.ts";

const { sandbox, course, run } = useGrader();

it("the built-in course passes verify", { timeout: 600_000 }, async () => {
  expect(await boardwork(["verify"])).toEqual({
    status: 0,
    stderr: "",
    stdout: expect.stringMatching(/Translation es: [\d,]+ texts, and nothing is missing.*No problems/s),
  });
});

it("has a Spanish name for every test that its suites list as they run", async () => {
  const english = [];
  for (const { id, suiteless, solutions, phrases, privatePhrases } of inLocale(course, "es").exercises) {
    if (suiteless) continue;
    const spec = await specOf(course, id, { privateSuite: true });
    // As `verify` has just run it.
    const { tests } = await checkOnce(
      sandbox,
      { ...spec, strict: true },
      { language: "python", source: solutions.python ?? "" },
    );
    const all = { ...privatePhrases, ...phrases };
    english.push(
      ...tests
        .filter(({ name }) => !all[name] && rephraseName(name, all) === name)
        .map(({ name }) => `${id}: ${name}`),
    );
  }
  expect(english).toEqual([]);
});

describe.each(["python", "typescript"] as const)("stepping %s", (language) => {
  it("does to every lesson's cell what running it does", async () => {
    const different = [];
    for (const cell of course.lessons.flatMap(({ cells }) => cells)) {
      const source = cell.sources[language];
      if (!source || cell.fails || cell.answers.length > 0 || /random|time|Date/.test(source)) continue;
      const traced = await sandbox.trace({ program: { language, source: "" }, code: source });
      if (traced.cut) continue;
      const plain = await run(language, source);
      if (traced.output !== plain.output || traced.error?.message !== plain.error?.message)
        different.push([source, traced.error]);
    }
    expect(different).toEqual([]);
  });
});
