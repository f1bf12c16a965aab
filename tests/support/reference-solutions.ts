import { afterAll } from "vitest";
import { BUILT_IN_ROOT } from "../../src/course/folders.ts";
import { loadCourse } from "../../src/course/load.ts";
import { helpersOf } from "../../src/course/uses.ts";
import type { Language } from "../../src/languages/language.ts";
import { createNodeSandbox } from "../../src/sandbox/node/host.ts";

/** Gives a function that runs a program on top of some exercises' solutions, and parses the JSON that it prints. */
export function useReferenceSolutions() {
  const { course } = loadCourse(BUILT_IN_ROOT);
  const sandbox = createNodeSandbox();
  afterAll(() => sandbox.close());
  return async (language: Language, uses: string[], source: string): Promise<unknown> => {
    const session = sandbox.session(language, helpersOf(course, uses, language));
    const { output, error } = await session.run({ id: "program", source });
    session.close();
    if (error) throw new Error(`${error.name} on line ${error.line}: ${error.message}`);
    return JSON.parse(output);
  };
}
