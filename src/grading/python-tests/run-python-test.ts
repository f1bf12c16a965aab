import type { Definition } from "../../languages/bridge/wire.ts";
import type { Interpreter } from "../../languages/interpreter.ts";
import type { Program, ProgramError } from "../../languages/program.ts";
import { failed } from "../failed.ts";
import type { Loaded } from "../loaded.ts";
import { SuiteError, type UnwordedFailure, type UnwordedResult } from "../verdict.ts";
import type { PythonSuite } from "./python-suite.ts";
import { type Cause, Relay } from "./relay.ts";
import { mayUseFiles } from "./shared-folder.ts";
import type { Collected, Tester } from "./tester.ts";

export interface PythonTest {
  name: string;
  /** `first` is the place of its suite's first Python test among all the tests. */
  run(first: number): Promise<UnwordedResult | "skipped">;
  index: number;
}

/** What Python's tests need of the check that they are part of. */
interface PythonSetting {
  interpreter: Interpreter;
  program: Program;
  names: string[];
  timeLimit: number;
  /** Whether the suite is being tried out. */
  strict?: boolean;
  /** The tests that ended the program in an earlier guest. */
  fatal: number[];
  load(): Promise<Loaded>;
  outline(): Definition[];
  announce(failure?: UnwordedFailure): void;
}

export type ListPythonTests = (suite: PythonSuite, setting: PythonSetting) => PythonTest[];

interface Outcome {
  /** What ended the tester. */
  error?: ProgramError;
  complaint?: string;
  skipped?: boolean;
  /** It passed, and asserted nothing. */
  onlyCalls?: boolean;
  undefined?: string;
  failure?: number;
  reason?: string;
  words?: string;
  /** Which `subTest`. */
  case?: string | null;
}

/** So many calls of each test are announced beforehand. */
const ANNOUNCED = 20;

function resultOf(name: string, outcome: Outcome, relay: Relay, outline: Definition[]) {
  const { loaded } = relay;
  const failure = ({ entries, ...cause }: Cause): UnwordedFailure => {
    const { picture } = loaded.captured;
    const run = loaded.entries.length === 0 && relay.script?.record();
    return {
      ...loaded.history(outline, entries),
      ...cause,
      ...(run && { run }),
      ...(picture.length > 0 && { picture }),
    };
  };
  if (outcome.complaint) throw new SuiteError(outcome.complaint);
  const error = relay.fatal ?? outcome.error;
  if (error) return failed(name, failure({ entries: loaded.entries, error }));
  if (outcome.skipped) return "skipped";
  if (outcome.undefined)
    return failed(name, { calls: [] }, { id: "test.undefined-name", args: { name: outcome.undefined } });
  const cause = relay.causes[outcome.failure ?? -1];
  if (cause?.comparison && outcome.case)
    cause.comparison.note = [outcome.case, cause.comparison.note].filter(Boolean).join(" ");
  if (cause) return failed(name, failure(cause));
  if (!outcome.reason) return { name, status: "passed" as const };
  const words = [outcome.case, outcome.words].filter(Boolean).join(" ");
  return failed(name, failure({ entries: loaded.entries }), { id: outcome.reason, args: { error: words } });
}

export function pythonTestsOn(tester: Tester): ListPythonTests {
  return (suite, setting) => {
    const { interpreter, program, timeLimit } = setting;
    const { runtime } = tester;
    const collected: Collected = tester.collect(suite, setting.names, program.files);
    const fatal: number[] = [];
    /** A file's top-level checks follow one another on one load, until one ends the program. */
    let script: { file: string; next: number; relay: Relay } | undefined;

    async function begin(first: number): Promise<Relay> {
      collected.restore();
      const loaded = await setting.load();
      const relay = new Relay(interpreter, runtime, loaded, program.source);
      relay.fatal = loaded.error;
      if (mayUseFiles(Object.values(suite.files))) relay.shareFiles();
      const avoided = [...fatal, ...setting.fatal.map((index) => index - first)];
      runtime.deadline = Number.POSITIVE_INFINITY;
      runtime.command("begin", program.language, program.main ? null : loaded.output, avoided);
      return relay;
    }

    return collected.tests.map(({ name, script: file }, index) => ({
      name,
      index,
      async run(first) {
        const deadline = performance.now() + timeLimit;
        const relay = script?.file === file && script.next === index ? script.relay : await begin(first);
        const { loaded } = relay;
        let uses = 0;
        loaded.onUse = (finished) => {
          if (!finished && ++uses <= ANNOUNCED + 1)
            setting.announce(uses > ANNOUNCED ? undefined : loaded.history(setting.outline()));
        };
        if (relay === script?.relay)
          loaded.entries = loaded.entries.filter(({ use }) => use.op === "new" || use.owner);
        tester.listen = relay.hear;
        interpreter.limit(deadline);
        runtime.deadline = deadline;
        const outcome = relay.fatal ? {} : (runtime.command("run", index) as Outcome);
        tester.listen = undefined;
        const ended = relay.fatal ?? outcome.error;
        if (ended) fatal.push(index);
        script = file && !ended ? { file, next: index + 1, relay } : undefined;
        const result = resultOf(name, outcome, relay, setting.outline());
        const idle = setting.strict && outcome.onlyCalls && result !== "skipped";
        return idle ? { ...result, onlyCalls: true } : result;
      },
    }));
  };
}
