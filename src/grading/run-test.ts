import { clearAllMocks } from "@vitest/spy";
import { programErrorOf } from "../languages/bridge/remote.ts";
import type { Definition } from "../languages/bridge/wire.ts";
import type { Language } from "../languages/language.ts";
import { setCapturedIO } from "../testing/captured-io.ts";
import type { Message } from "../text/message.ts";
import type { Action, HookName, Test, TestGroup } from "./collect.ts";
import { compare } from "./compare.ts";
import { expect, onTestFailed, onTestFinished, refuse, setTask, type VitestTask } from "./expect.ts";
import { failed } from "./failed.ts";
import type { Loaded } from "./loaded.ts";
import type { LoggedCall } from "./replay.ts";
import { SuiteError, type UnwordedFailure, type UnwordedResult } from "./verdict.ts";

/** So many calls of each test are announced beforehand. Announcing a whole sweep would slow it. */
const ANNOUNCED = 20;
const SKIP = Symbol("skip");

/** One go at a test, or at a group's own hooks. */
interface Run {
  task: VitestTask;
  /** What the test and its hooks are given. */
  context?: object;
  /** What comes after the test, whether it passed or not. */
  after?: Action;
  /** Remembered apart from the exception, which the test could catch. */
  skipped?: boolean;
}

/** Runs one test after another, each on a fresh load of the program, with the hooks around it. */
export class TestRunner {
  outline: Definition[] = [];
  readonly #language: Language;
  readonly #load: () => Promise<Loaded>;
  readonly #announce: (failure?: UnwordedFailure) => void;
  /** Told when a use of the program first ends in a test, other than by running out of time. */
  onAnswer: (() => void) | undefined;
  /** Groups whose `beforeAll` hooks have run: what to run after them, and how they failed. */
  readonly #entered = new Map<TestGroup, { after: Action[]; result?: UnwordedResult }>();
  #loaded: Loaded | undefined;
  #authorsFault: Error | undefined;

  constructor(
    language: Language,
    load: () => Promise<Loaded>,
    announce: (failure?: UnwordedFailure) => void,
  ) {
    this.#language = language;
    this.#load = load;
    this.#announce = announce;
  }

  /** What the suite gets for one of the program's names. */
  read(name: string, otherwise?: string): unknown {
    const loaded = this.#loaded;
    if (!loaded) {
      throw new SuiteError(
        `The suite uses \`${name}\` outside a test. The program is loaded only for tests and their hooks`,
      );
    }
    let value = loaded.read(name);
    if (value === undefined && otherwise) value = loaded.read(otherwise);
    if (value !== undefined) return value;
    loaded.missing ??= otherwise ?? name;
    throw new ReferenceError(`${name} is not defined`);
  }

  async run(test: Test, next: Test | undefined): Promise<UnwordedResult | "skipped"> {
    let result: UnwordedResult | "skipped" | undefined;
    for (const group of test.groups) result ??= (await this.#enter(group))?.result;
    result ??= await this.#attempt(test.name, (run) => this.#body(test, run), test);
    for (const group of test.groups.toReversed()) {
      const entered = next?.groups.includes(group) ? undefined : this.#entered.get(group);
      const after = entered ? [...entered.after, ...group.hooks.afterAll] : [];
      const closing =
        after.length > 0 ? await this.#attempt(test.name, () => inTurn(after.toReversed())) : "skipped";
      if (
        closing !== "skipped" &&
        closing.status !== "passed" &&
        result !== "skipped" &&
        result.status === "passed"
      )
        result = closing;
    }
    return result === "skipped" ? result : { ...result, name: test.name };
  }

  async #enter(group: TestGroup): Promise<{ result?: UnwordedResult } | undefined> {
    if (this.#entered.has(group)) return this.#entered.get(group);
    const state: { after: Action[]; result?: UnwordedResult } = { after: [] };
    this.#entered.set(group, state);
    if (group.hooks.beforeAll.length === 0) return state;
    const result = await this.#attempt(group.name, () => inTurn(group.hooks.beforeAll, state.after));
    if (result !== "skipped" && result.status !== "passed") state.result = result;
    return state;
  }

  async #body(test: Test, run: Run): Promise<void> {
    const { task } = run;
    const context = {
      expect,
      task: { name: test.title },
      onTestFinished,
      onTestFailed,
      skip(condition?: unknown) {
        if (condition === false) return;
        run.skipped = true;
        throw SKIP;
      },
      annotate: async () => {},
    };
    Object.defineProperty(context, "signal", { get: () => refuse("signal") });
    const cleanUps: Action[] = [];
    const hooks = (name: HookName) =>
      test.groups.flatMap((group) => group.hooks[name].map((hook) => () => hook(context)));
    run.context = context;
    run.after = () => inTurn([...cleanUps, ...hooks("afterEach")].toReversed());
    clearAllMocks();
    await inTurn(hooks("beforeEach"), cleanUps);
    await test.action(context);
    const { promised, expectCalls } = task;
    if (typeof promised === "number" && promised !== expectCalls)
      throw new Error(`The test promised ${promised} assertions, and made ${expectCalls}.`);
    if (promised === true && expectCalls === 0)
      throw new Error("The test promised to call expect, and made no assertion with it.");
  }

  /** Runs a test, or a group's own hooks, on a fresh load. */
  async #attempt(
    name: string,
    action: (run: Run) => Promise<void>,
    test?: Test,
  ): Promise<UnwordedResult | "skipped"> {
    const loaded = await this.#load();
    const compared = new Map<unknown, ReturnType<typeof compare> & Pick<UnwordedFailure, "run">>();
    const task: VitestTask = {
      type: "test",
      name,
      assertions: 0,
      expectCalls: 0,
      onMismatch: (error, mismatch) => {
        loaded.runs.turnTo(mismatch.actual);
        const found = compare(mismatch, loaded.entries, loaded.captured, this.#language);
        compared.set(error, { ...found, run: loaded.runs.last });
      },
      onLacking: (error) => {
        this.#authorsFault ??= error;
      },
    };
    let uses = 0;
    let answered = false;
    loaded.onUse = (finished) => {
      if (finished && !answered && loaded.entries.at(-1)?.error?.ending !== "timeout") {
        answered = true;
        this.onAnswer?.();
      }
      if (!finished && ++uses <= ANNOUNCED + 1)
        this.#announce(uses > ANNOUNCED ? undefined : loaded.history(this.outline));
    };
    this.#loaded = loaded;
    setCapturedIO(loaded.captured);
    setTask(task);
    const errors: unknown[] = [];
    const run: Run = { task };
    const attempt = async (step: () => unknown) => {
      try {
        await step();
      } catch (thrown) {
        errors.push(thrown);
      }
    };
    if (!loaded.error) await attempt(() => action(run));
    if (run.after) await attempt(run.after);
    for (const open of [...(task.promises ?? [])]) await attempt(() => open);
    for (const hook of task.onFinished?.toReversed() ?? []) await attempt(() => hook(run.context));
    if (errors.length > 0 || task.result?.errors?.length)
      for (const hook of task.onFailed?.toReversed() ?? []) await attempt(() => hook(run.context));
    await loaded.runs.idle;
    errors.unshift(...(task.result?.errors ?? []));
    setTask(undefined);
    setCapturedIO(undefined);
    this.#loaded = undefined;
    loaded.remote.retired = () => {
      this.#authorsFault ??= new SuiteError(
        "A test uses a function or an instance from an earlier test or from beforeAll. The program is loaded afresh for each test: make it in beforeEach",
      );
      return this.#authorsFault;
    };
    const fault = this.#authorsFault ?? errors.find((each) => each instanceof SuiteError);
    if (fault) throw fault;

    const fatal = loaded.error ?? loaded.runs.error ?? loaded.remote.latched;
    if (fatal) return this.#failure(name, loaded, { error: fatal });
    if (loaded.missing)
      return failed(name, { calls: [] }, { id: "test.undefined-name", args: { name: loaded.missing } });
    if (run.skipped) return "skipped";
    if (test && errors.length === 0 && task.assertions === 0)
      return this.#failure(name, loaded, {}, loaded.entries, { id: "test.no-assertion" });
    const { overasked } = loaded.runs;
    if (overasked && errors.length === 0 && !test?.fails) {
      loaded.runs.last = overasked.run;
      return this.#failure(name, loaded, { error: overasked.error }, []);
    }
    if (errors.length > 0 === Boolean(test?.fails)) return { name, status: "passed" };
    if (test?.fails) return failed(name, { calls: [] }, { id: "test.should-fail" });

    // fast-check wraps the error of its smallest counterexample.
    const causes = [errors[0], Object(errors[0]).cause];
    const error = causes.map(programErrorOf).find(Boolean);
    if (error) return this.#failure(name, loaded, { error });
    const found = causes.map((each) => compared.get(each)).find(Boolean);
    if (found) loaded.runs.last = found.run;
    if (found)
      return this.#failure(
        name,
        loaded,
        found.error ? { error: found.error } : { comparison: found.comparison },
        found.entries,
      );
    const words = String(Object(errors[0]).message ?? errors[0]);
    const { absent } = loaded.remote;
    if (absent && words.endsWith(`.${absent.key} is not a function`)) {
      return failed(
        name,
        { calls: [] },
        { id: "test.no-method", args: { type: absent.type, method: absent.key } },
      );
    }
    const id = errors[0] instanceof TypeError ? "test.unusable" : "test.threw";
    const unbundled = words.replace(/\(0 , \w+\.(\w+)\)/, "$1");
    return this.#failure(name, loaded, {}, loaded.entries, { id, args: { error: unbundled } });
  }

  #failure(
    name: string,
    loaded: Loaded,
    cause: Pick<UnwordedFailure, "error" | "comparison">,
    all: LoggedCall[] = loaded.entries,
    reason?: Message,
  ): UnwordedResult {
    const culprit = cause.error ? all.findIndex(({ error }) => error === cause.error) : -1;
    const entries = culprit < 0 ? all : all.slice(0, culprit + 1);
    const { picture, seen } = loaded.captured;
    const files = loaded.files.given.size > 0 && { files: [...loaded.files.given.values()] };
    const drawing =
      picture.length > 0 || seen.picture
        ? { picture, ...(seen.wanted && cause.comparison && { wantedPicture: seen.wanted }) }
        : {};
    return failed(name, { ...loaded.history(this.outline, entries), ...cause, ...drawing, ...files }, reason);
  }
}

/** Runs hooks one after another. A function that one returns is added to `cleanUps`. */
async function inTurn(actions: Action[], cleanUps: Action[] = []): Promise<void> {
  for (const action of actions) {
    const returned = await action();
    if (typeof returned === "function") cleanUps.push(returned as Action);
  }
}
