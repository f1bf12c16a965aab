import { readFileSync } from "node:fs";
import { join } from "node:path";
import { transformSync } from "esbuild";
import { afterAll } from "vitest";
import { loadCourse } from "../../src/course/load.ts";
import { rubricOf } from "../../src/course/rubric.ts";
import type { Rubric } from "../../src/grading/verdict.ts";
import { type Language, languageOfFile } from "../../src/languages/language.ts";
import { readSource } from "../../src/languages/source-file.ts";
import { createNodeSandbox } from "../../src/sandbox/node/host.ts";

export const ROOT = join(import.meta.dirname, "../..");

/** The rubric for a suite written in place. Its tests find vitest's names, `printed` and `program` imported. */
export function rubricFor(tests: string, more: Partial<Rubric> = {}): Rubric {
  const source = tests.includes('from "vitest"')
    ? tests
    : `import { describe, it, expect, beforeAll, beforeEach, vi } from "vitest";
       import { printed, picture, inked, withInput } from "boardwork/testing";
       import * as program from "./solution";
       ${tests}`;
  const { code } = transformSync(source, { loader: "ts", format: "cjs" });
  const blank = { aliases: {}, keys: [], helpers: {}, starters: {}, mistakes: [] };
  return { id: "example", names: [], timeLimit: 30_000, suites: [{ code }], ...blank, ...more };
}

/** One Node sandbox for a test file, with the built-in course's exercises at hand. */
export function useGrader() {
  const sandbox = createNodeSandbox();
  const { course } = loadCourse(ROOT);
  const rubrics = new Map<string, Promise<Rubric>>();
  afterAll(() => sandbox.close());

  function rubric(id: string) {
    if (!rubrics.has(id)) rubrics.set(id, rubricOf(course, id, { sandbox }));
    return rubrics.get(id) as Promise<Rubric>;
  }

  async function check(id: string, language: Language, source: string, more: Partial<Rubric> = {}) {
    return sandbox.check({ ...(await rubric(id)), ...more }, { language, source });
  }

  /** A file under `tests/cases`. Without an id, the file's name gives the exercise. */
  function checkCase(name: string, more: Partial<Rubric> = {}, id = name.split(".")[0] as string) {
    const source = readSource(readFileSync(join(ROOT, "tests/cases", name)), name);
    return check(id, languageOfFile(name) as Language, source, more);
  }

  /** One cell in a new session. */
  async function run(language: Language, source: string) {
    const session = sandbox.session(language);
    return session.run({ id: "cell", source }).finally(() => session.close());
  }

  return { sandbox, course, rubric, check, checkCase, run };
}
