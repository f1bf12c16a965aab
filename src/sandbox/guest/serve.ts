import { runAssertions } from "../../grading/assertions.ts";
import { Loaded } from "../../grading/loaded.ts";
import { runSuite } from "../../grading/run-suite.ts";
import type { Definition } from "../../languages/bridge/wire.ts";
import { contentsOf, putFiles, writtenSince } from "../../languages/data-files.ts";
import { type Interpreter, SILENT } from "../../languages/interpreter.ts";
import type { Language } from "../../languages/language.ts";
import type { Helper } from "../../languages/program.ts";
import { reportRejection } from "../../languages/typescript/rejections.ts";
import { study } from "../../tutor/guest/study.ts";
import { tabulate } from "../../tutor/guest/tabulate.ts";
import type { FromGuest, Job, ToGuest } from "../protocol.ts";
import { callInto } from "./call.ts";
import { harden } from "./harden.ts";
import { type HostChannel, LiveIO } from "./live-io.ts";
import { measurePace, measureSlowness } from "./speed.ts";

/** The guest's way to its host, as JSON text. It lives in closures alone, where no program can reach it. */
export interface Port {
  send(text: string): void;
  listen(onMessage: (text: string) => void): void;
  /** For promises that are left rejected. */
  onRejection(listener: (reason: unknown) => boolean): void;
}

/** What a host hands to the function that a guest's script evaluates to. */
export interface Arrival {
  port: Port;
  python?: {
    wasm: WebAssembly.Module;
    standardLibrary: Uint8Array | Promise<Uint8Array>;
    snapshot: Uint8Array | Promise<Uint8Array>;
  };
}

const languageOf = (job: Job): Language | undefined =>
  "submission" in job ? job.submission.language : "model" in job ? job.model.language : undefined;

const within = (timeLimit: number) => performance.now() + timeLimit;

async function trace(
  interpreter: Interpreter,
  line: HostChannel,
  job: Extract<Job, { job: "trace" }>,
): Promise<unknown> {
  const { program, earlier = [], code } = job.request;
  // A trace never waits, so its clock can keep running.
  const traced = new LiveIO(line, false);
  // What runs before the traced code is not shown.
  let io = SILENT;
  interpreter.reset(
    { print: (text) => io.print(text), draw: traced.captured.draw, ask: (question) => io.ask(question) },
    job.seed,
  );
  interpreter.limit(within(job.timeLimit));
  let error = await interpreter.load(program, true);
  for (const cell of error ? [] : earlier) {
    const outcome = await interpreter.runCell(cell.id, cell.source, true);
    if (interpreter.halted) error ??= outcome.error;
  }
  if (error) return { steps: [], cut: false, error };
  io = traced.io;
  const { replay } = job.request;
  traced.begin(replay?.input ?? job.answers, replay !== undefined);
  return interpreter.trace(code, () => traced.printed);
}

function jobs(interpreter: Interpreter, line: HostChannel): (job: Job) => Promise<unknown> {
  const console = new LiveIO(line, interpreter.canWait);
  let helpers: Helper[] = [];
  let open: { loaded: Loaded; outline: Definition[] } | undefined;

  return async (job) => {
    switch (job.job) {
      case "check":
        // Afterwards, no timer of the program's may go on running in an idle worker.
        return runSuite(interpreter, job, line.tell).finally(
          () => interpreter.spent || interpreter.reset(SILENT, 0),
        );
      case "session":
        helpers = job.helpers;
        console.captured.picture = [];
        interpreter.reset(console.io, job.seed);
        return interpreter.load({ language: interpreter.language, source: "", helpers, files: job.files });
      case "cell": {
        console.begin(job.answers);
        const { id, source, asProgram } = job.cell;
        putFiles(interpreter.folder, job.files);
        const before = contentsOf(interpreter.folder);
        const outcome = asProgram
          ? { error: await interpreter.load({ language: interpreter.language, source, helpers }) }
          : await interpreter.runCell(id, source);
        console.catchUp();
        const written = writtenSince(before, interpreter.folder);
        return { ...outcome, ...(written.length > 0 && { written }), halted: interpreter.halted };
      }
      case "open": {
        const loaded = new Loaded(interpreter, job.program);
        await loaded.load(job.seed, within(job.timeLimit));
        open = { loaded, outline: loaded.error ? [] : loaded.remote.outline() };
        return loaded.error;
      }
      case "call":
        if (!open) throw new Error("No program is open");
        interpreter.limit(within(job.timeLimit));
        if (job.seed !== undefined) interpreter.reseed(job.seed);
        return callInto(open.loaded, open.outline, job.name, job.args, job.read ?? []);
      case "trace":
        return trace(interpreter, line, job);
      case "diagnose":
        interpreter.reset(SILENT, 0);
        return interpreter.diagnose(job.source);
      case "study":
        return study(interpreter, job, (found) => line.tell({ event: "found", found })).finally(
          () => interpreter.spent || interpreter.reset(SILENT, 0),
        );
      case "usage":
        interpreter.reset(SILENT, 0);
        return interpreter.usage(job.source);
      case "assertions":
        return runAssertions(interpreter, job).finally(
          () => interpreter.spent || interpreter.reset(SILENT, 0),
        );
      case "tabulate":
        return tabulate(interpreter, job).finally(() => interpreter.spent || interpreter.reset(SILENT, 0));
      case "pace":
        return measurePace();
    }
  };
}

/** Starts a language, locks the realm down, and then does the host's jobs. */
export async function serve(
  port: Port,
  start: () => Interpreter | Promise<Interpreter>,
  /** For a guest that holds both languages. */
  startOther?: () => Interpreter,
): Promise<void> {
  const tell = (message: FromGuest) => port.send(JSON.stringify(message));
  const fail = (thrown: unknown) => {
    const { name = "Error", message = String(thrown) } = Object(thrown) as Partial<Error>;
    tell({ event: "failed", name: String(name), message: String(message) });
  };
  try {
    const interpreter = await start();
    let answered = (_: string | null) => {};
    const answer = () =>
      new Promise<string | null>((resolve) => {
        answered = resolve;
      });
    const perform = jobs(interpreter, { tell, answer });
    const other = startOther?.();
    const performOther = other && jobs(other, { tell, answer });
    const performerOf = (job: Job) => (languageOf(job) === other?.language && performOther) || perform;
    port.listen((text) => {
      const message = JSON.parse(text) as ToGuest;
      if ("answer" in message) answered(message.answer);
      else
        performerOf(message)(message)
          .then((value) => tell({ event: "done", value, spent: interpreter.spent }))
          .catch(fail);
    });
    port.onRejection(reportRejection);
    const slowness = measureSlowness();
    harden();
    tell({ event: "ready", slowness });
  } catch (thrown) {
    fail(thrown);
  }
}
