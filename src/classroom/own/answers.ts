// Makes tests from a teacher's table, by running their solution.
import type { Case } from "../../grading/programs/run-record.ts";
import type { ProgramError } from "../../languages/program.ts";
import { LIMITS } from "../../sandbox/limits.ts";
import type { Sandbox } from "../../sandbox/sandbox.ts";
import { InputError } from "../../text/input-error.ts";
import { t } from "../../text/translate.ts";
import type { Written } from "../formats/own-exercise.ts";
import { OWN_LIMITS, type OwnTests } from "../formats/sent-exercise.ts";
import { specOfSent } from "./sent.ts";
import { namesOf, rowsOf } from "./written.ts";

export interface MadeTests {
  open: OwnTests;
  hidden?: OwnTests;
}

/** Told each expected answer, by its row's place in the table. */
export type OnAnswer = (index: number, answer: string) => void;

export const AS_TEACHER = { owner: "teacher", marking: true };

function describeError({ ending, name, message, explanation }: ProgramError): string {
  return ending === "stopped"
    ? t("It took too long, and may never end.")
    : `${name}: ${message} ${explanation ?? ""}`.trim();
}

export function notLoaded(error: ProgramError): string {
  const cause = error.line
    ? t("Your solution stops at line {line}.", { line: error.line })
    : t("Your solution does not run.");
  return `${cause} ${describeError(error)}`;
}

const noAnswer = (index: number, why: string) =>
  new InputError(`${t("Your solution gives no answer for test {number}.", { number: index + 1 })} ${why}`);

const tooLong = (index: number) =>
  new InputError(
    t("The answer to test {number} is too long to keep. Use a smaller input.", { number: index + 1 }),
  );

/** Decimals are compared loosely, since a right answer may round differently. Prints `?` for what has no literal. */
const WRITER = `
def _expected(value):
    import ast
    def near(x):
        if isinstance(x, float):
            return f"pytest.approx({x!r})"
        if isinstance(x, dict):
            return "{" + ", ".join(f"{k!r}: {near(v)}" for k, v in x.items()) + "}"
        if isinstance(x, list):
            return "[" + ", ".join(map(near, x)) + "]"
        if isinstance(x, tuple):
            return "(" + ", ".join(map(near, x)) + ("," if len(x) == 1 else "") + ")"
        return repr(x)
    try:
        plain = ast.literal_eval(repr(value)) == value
    except (ValueError, SyntaxError):
        plain = False
    print("\\n" + (f"{value!r}\\n{near(value)}" if plain else "?\\n?"))
`;

/** A test file, as a course folder holds it too. */
function testFile(lines: string[], names: string[]): OwnTests | undefined {
  const body = lines.join("\n").trim();
  const imports = `${/\bpytest\./.test(body) ? "import pytest\n" : ""}from solution import ${names.join(", ")}`;
  return body ? { python: `${imports}\n\n${body}\n` } : undefined;
}

async function functionTests(written: Written, sandbox: Sandbox, onAnswer: OnAnswer): Promise<MadeTests> {
  const names = namesOf(written);
  const [open, hidden]: [string[], string[]] = [[], []];
  const session = sandbox.session("python");
  const run = (id: string, source: string, asProgram = false) =>
    session.run(
      { id, source, asProgram },
      { signal: AbortSignal.timeout(LIMITS.check), onInput: async () => null },
    );
  try {
    const { error } = await run("solution", written.solution, true);
    if (error) throw new InputError(notLoaded(error));
    await run("writer", WRITER);
    for (const row of rowsOf(written)) {
      const call = `${names[0]}(${row.input})`;
      const { output, error, cut } = await run("test", `_expected(${call})`);
      if (error) {
        const how = t("It is called as `{call}`. Write inputs as in Python, with text in quotes.", { call });
        throw noAnswer(row.index, `${describeError(error)} ${how}`);
      }
      const [answer = "", wanted = ""] = output.trimEnd().split("\n").slice(-2);
      if (cut || answer.length > OWN_LIMITS.row) throw tooLong(row.index);
      if (answer === "?")
        throw noAnswer(
          row.index,
          t("It is not a plain value, such as a number, a text or a list. Test it with `assert` lines."),
        );
      onAnswer(row.index, answer);
      (row.private ? hidden : open).push(`assert ${call} == ${wanted}`);
    }
  } finally {
    session.close();
  }
  return {
    open: testFile([...open, written.asserts], names) ?? {},
    hidden: testFile([...hidden, written.privateAsserts], names),
  };
}

async function programTests(written: Written, sandbox: Sandbox, onAnswer: OnAnswer): Promise<MadeTests> {
  const { id, solution } = written;
  const rows = rowsOf(written);
  function record(cases: Case[]) {
    const bare = { version: 1, id, title: "", prompt: "", starters: { python: "" } } as const;
    const spec = { ...specOfSent({ ...bare, hints: [], names: [], tests: { cases } }), recordRuns: true };
    return sandbox.check(spec, { language: "python", source: solution }, AS_TEACHER);
  }
  const blank = rows.map(({ index, input }) => ({
    name: t("Test {number}", { number: index + 1 }),
    input: input && `${input}\n`,
    output: "",
  }));
  const first = await record(blank);
  if (!first.loaded && first.error) throw new InputError(notLoaded(first.error));
  const cases = rows.map(({ index }, i): Case => {
    const { status, failure, runs: [run] = [] } = first.tests[i] ?? {};
    if (status === "timeout") throw noAnswer(index, t("It took too long, and may never end."));
    if (failure?.error || !run) throw noAnswer(index, failure?.error ? describeError(failure.error) : "");
    if (run.cut || run.output.length > OWN_LIMITS.row) throw tooLong(index);
    onAnswer(index, run.output.trimEnd());
    return { ...(blank[i] as Case), output: run.output };
  });
  // Only once every output is known can printed questions be told from results.
  const { tests } = await record(cases);
  const modelled = cases.map((each, i): Case => {
    const [run] = tests[i]?.runs ?? [];
    return run?.form
      ? { ...each, model: { form: run.form, asked: run.asked, conversation: run.conversation } }
      : each;
  });
  const hidden = modelled.filter((_, i) => rows[i]?.private);
  return {
    open: { cases: modelled.filter((each) => !hidden.includes(each)) },
    hidden: hidden.length > 0 ? { cases: hidden } : undefined,
  };
}

/** Throws an `InputError` if the solution cannot answer a row. */
export function makeTests(written: Written, sandbox: Sandbox, onAnswer: OnAnswer): Promise<MadeTests> {
  return (written.kind === "program" ? programTests : functionTests)(written, sandbox, onAnswer);
}
