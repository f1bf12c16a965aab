import { type Message, say } from "../text/message.ts";
import type { BridgeReply, BridgeRequest } from "./bridge/wire.ts";
import type { Usage } from "./constructs.ts";
import type { Folder } from "./data-files.ts";
import type { Language } from "./language.ts";
import type { Ending, Program, ProgramError, Trace } from "./program.ts";
import type { Node } from "./tree.ts";
import type { Trial, TrialCall, TrialOptions, Used } from "./trials.ts";
import type { Value } from "./value.ts";

export const CANVAS_FUNCTIONS = ["line", "circle", "rectangle", "label", "clear_canvas"] as const;

/** Standard error is shown, and never compared. */
type Stream = "stdout" | "stderr";

/** All that a program can touch outside itself. */
export interface ProgramIO {
  print(text: string, stream?: Stream): void;
  /** Told of each call of a `console` method, with the program's own values. */
  logged?(method: string, values: unknown[]): void;
  /** Does one of `CANVAS_FUNCTIONS`, or takes a `turtle`'s change. Returns a complaint if the arguments make no sense. */
  draw(name: string, args: unknown[]): { message: string; why: Message } | undefined;
  /**
   * An answer that is at hand, or `null` for the end of input. With neither, and no way to wait, the program ends with
   * `input`. With `stream`, it is reading standard input itself.
   */
  ask(question: string, stream?: boolean): string | null | undefined;
  wait?(question: string): Promise<string | null>;
  /** Nobody is watching, so `time.sleep` and timers take no time. */
  skipPauses?: boolean;
}

export const SILENT: ProgramIO = { print() {}, draw: () => undefined, ask: () => undefined };

export interface CellOutcome {
  value?: { data: Value; text: string };
  error?: ProgramError;
}

/** For a `tests` exercise, whose program under test is among the loaded helpers. */
export interface CallWatcher {
  /** From now on, notes each call of these functions. */
  watch(names: string[]): void;
  /** The last calls, each as text that only `repeat` reads. */
  watched(): string[] | undefined;
  /** Makes the calls again, and says how each went. Nothing if they did not finish. */
  repeat(calls: string[]): string | undefined;
}

/** One language, as the grader and the sandbox see it. Nothing that it returns is trusted. */
export interface Interpreter {
  readonly language: Language;
  /** Whether it can pause a program until an answer is typed. */
  readonly canWait: boolean;
  /** Its names are gone, and it needs a `reset`. */
  readonly halted: boolean;
  /** Not worth resetting: a new worker should take over. */
  readonly spent: boolean;
  readonly folder: Folder;
  /** Forgets everything that any program did. */
  reset(io: ProgramIO, seed: number): void;
  reseed(seed: number): void;
  /** A way to come back to this moment after a `reset`, where the language has one. */
  bookmark?(): (() => void) | undefined;
  /** Another that shares nothing with this one, in a language where asking past the end of input is no error. */
  twin?(): Interpreter;
  /** Ends the program at this `performance.now()`, where the language can. The host is the backstop. */
  limit(deadline: number): void;
  /** Runs a program's top level, without its main block unless it is `main`. With `traced`, its functions can be stepped into. */
  load(program: Program, traced?: boolean): Promise<ProgramError | undefined>;
  /** One crossing of the bridge. `callBack` answers when the program calls a function that it was given. */
  exchange(request: BridgeRequest, callBack: (request: BridgeRequest) => BridgeReply): BridgeReply;
  /** Waits for a promise that crossed as a handle. */
  settle(handle: number): Promise<BridgeReply>;
  /** Runs code among the loaded program's names. */
  runCell(id: string, source: string, traced?: boolean): Promise<CellOutcome>;
  trace(source: string, printed: () => number): Promise<Omit<Trace, "output">>;
  diagnose(source: string): ProgramError | undefined;
  /** Runs none of the code. Nothing if it does not parse. */
  usage(source: string): Usage | undefined;
  readonly watcher: CallWatcher;
  /** Nothing if the code cannot be read. */
  tree(source: string): Node | undefined;
  /** From here until its next `reset`, the interpreter is theirs. */
  trials(): Trials;
}

/** Many quick runs of many versions of one program, under a limit of steps. For the tutor: no verdict rests on them. */
export interface Trials {
  /** Each call starts from a fresh top level. Fewer come back if one was endless, and none if the code cannot run. */
  run(program: Program, calls: TrialCall[], options?: TrialOptions): Promise<Trial[]>;
  /** An interpreter for a suite, in which every load may take `steps()` steps, and calls of `names` are noted. */
  metered(steps: () => number, names: string[], withLines: boolean): Interpreter;
  /** What has happened there since this was last asked. */
  used(): Used;
}

/** The same interpreter, with some of its methods replaced. */
export function overriding(interpreter: Interpreter, methods: Partial<Interpreter>): Interpreter {
  return Object.assign(Object.create(interpreter), methods);
}

const ENDINGS: Record<Exclude<Ending, "raised">, (language: Language) => [name: string, why: Message]> = {
  timeout: () => ["Timeout", say("ending.timeout")],
  exited: () => ["Exit", say("ending.exited")],
  input: (language) => ["Input", say("ending.input", { language })],
  recursion: () => ["RecursionError", say("ending.recursion")],
  memory: () => ["MemoryError", say("ending.memory")],
  crashed: () => ["Crash", say("ending.crashed")],
  stopped: () => ["Stopped", say("ending.stopped")],
};

/** The error for an ending that the program did not raise itself. The host fills its `message` in. */
export function ended(
  ending: Exclude<Ending, "raised">,
  language: Language,
  where: Partial<Pick<ProgramError, "frames" | "line" | "cell">> = {},
): ProgramError {
  const [name, why] = ENDINGS[ending](language);
  const { frames = [], line, cell } = where;
  return { ending, name, message: "", why, frames, ...(line ? { line } : {}), ...(cell ? { cell } : {}) };
}
