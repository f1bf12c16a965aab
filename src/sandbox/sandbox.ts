import type { Shape } from "../drawing/shapes.ts";
import type { Call, ExerciseSpec, Submission, TestResult, Verdict } from "../grading/verdict.ts";
import type { Usage } from "../languages/constructs.ts";
import type { DataFile, WrittenFile } from "../languages/data-files.ts";
import type { Language } from "../languages/language.ts";
import type { Helper, Program, ProgramError, Trace } from "../languages/program.ts";
import type { Value } from "../languages/value.ts";
import type { Studier, TableJob } from "../tutor/study.ts";
import type { CallTable } from "../tutor/table.ts";

export interface CheckOptions {
  /** The tests' names, before any has run. */
  onPlan?: (names: string[]) => void;
  onTest?: (result: TestResult, index: number) => void;
  /** Stop. The check then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Whose code this is. Two owners never share a worker. */
  owner?: string;
  /** Lifts the cap on a whole check, and tries a first timeout again on a quiet core. */
  marking?: boolean;
}

export interface Cell {
  id: string;
  source: string;
  /** Loaded as a check loads it: without its main block, and with errors that name no cell. */
  asProgram?: boolean;
}

/** A line of input, or `null` for the end of input. */
export type Typed = string | null;

export interface RunOptions {
  /** The session's files. Only those that differ from the last run's are put in place, so what a program wrote stays. */
  files?: DataFile[];
  /** Each piece of text as it is printed. */
  onOutput?: (text: string) => void;
  /** The whole canvas, whenever it changes. */
  onPicture?: (picture: Shape[]) => void;
  /** Answers `input()` or `prompt()`. The sandbox echoes the question and the answer as output. */
  onInput?: (question: string) => Promise<Typed>;
  /** Stop. The run then resolves with the ending `stopped`. */
  signal?: AbortSignal;
}

export interface RunResult {
  output: string;
  /** Output past the limit was dropped. */
  cut: boolean;
  /** The last expression's value, and the language's own way to write it. */
  value?: { data: Value; text: string };
  /** The canvas, if this run drew on it. */
  picture?: Shape[];
  /** The files that this run made or changed. */
  written?: WrittenFile[];
  error?: ProgramError;
  /** The session lost its names, through Stop or a crash. It starts afresh at the next run. */
  reset: boolean;
}

/** Cells that share their names. Runs are queued. An exercise's Run is one cell in a new session. */
export interface Session {
  run(cell: Cell, options?: RunOptions): Promise<RunResult>;
  /** Forgets all names, and stops what is running. */
  restart(): void;
  close(): void;
}

export interface CallResult extends Call {
  /** Code that makes this call again, for `trace`. */
  code: string;
  error?: ProgramError;
  /** Globals named in `read`, after the call. */
  globals: Record<string, Value>;
  picture: Shape[];
  milliseconds: number;
}

export interface CallOptions {
  /** In milliseconds, before scaling for a slow device. */
  timeLimit?: number;
  read?: string[];
  /** Reseeds the program's random numbers first. */
  seed?: number;
}

/** A program kept loaded, for games. Calls are queued and never reject: see `error`. */
export interface OpenProgram {
  /** `args` are JSON. After a timeout or a crash, the next call loads the program again. */
  call(name: string, args: unknown[], options?: CallOptions): Promise<CallResult>;
  close(): void;
}

export interface TraceRequest {
  /** Loaded first, unrecorded and without its main block. Its functions are stepped into. */
  program: Program;
  /** Run next, unrecorded. */
  earlier?: Cell[];
  /** What to step through. */
  code: string;
  /** To repeat a test's run: its random numbers, and all of its input. Nobody is then asked. */
  replay?: { input: string[]; seed: number };
}

/** The only way to run learners' code. Nothing starts until it is asked for. */
export interface Sandbox extends Studier {
  /**
   * Gets a worker ready. Resolves when a run could start at once; rejects if the language cannot load.
   * With `spare: false`, a worker that a session holds is enough, since each one costs memory.
   */
  warm(language: Language, options?: { spare?: boolean }): Promise<void>;
  check(spec: ExerciseSpec, submission: Submission, options?: CheckOptions): Promise<Verdict>;
  session(language: Language, helpers?: Helper[]): Session;
  open(program: Program, options?: Pick<CheckOptions, "owner">): OpenProgram;
  trace(request: TraceRequest, options?: Pick<RunOptions, "onInput" | "signal">): Promise<Trace>;
  /** The tutor's table, from a model solution. Nothing if it could not be made. */
  tabulate(job: TableJob): Promise<CallTable | undefined>;
  /** The first syntax error, if any. Runs none of the code. */
  diagnose(language: Language, source: string): Promise<ProgramError | undefined>;
  /** The constructs and names that code uses, with their lines. Runs none of it. Nothing if it does not parse. */
  usage(
    language: Language,
    source: string,
    options?: Pick<CheckOptions, "owner">,
  ): Promise<Usage | undefined>;
  /** Ends an owner's idle workers, which nobody else may use, and which go on optimising code while they wait. */
  dismiss(owner: string): void;
  close(): void;
}
