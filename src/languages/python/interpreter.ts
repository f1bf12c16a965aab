import { seededRandom } from "../../random/seeded.ts";
import { say } from "../../text/message.ts";
import type { BridgeReply, BridgeRequest } from "../bridge/wire.ts";
import type { Usage } from "../constructs.ts";
import { putFiles } from "../data-files.ts";
import { type CellOutcome, ended, type Interpreter, type ProgramIO } from "../interpreter.ts";
import { type ProgramError, STEP_LIMIT, type Step } from "../program.ts";
import type { Node } from "../tree.ts";
import { answerPython, screenOn } from "../turtle.ts";
import { withTypingFault } from "../typing.ts";
import type { Ingredients } from "./machine.ts";
import { startRuntime } from "./runtime.ts";
import { pythonTrials } from "./trials.ts";

type LoadResult = { error?: ProgramError };

/** Endings that Python raises as exceptions get the same explanation as those that it cannot. */
function withEnding<T extends LoadResult>(outcome: T): T {
  const { error } = outcome;
  if (!error || error.ending === "raised" || error.why) return outcome;
  return { ...outcome, error: { ...ended(error.ending, "python"), ...error } };
}

export async function startPython(
  ingredients: Ingredients,
  snapshot: Uint8Array | Promise<Uint8Array>,
  memoryBytes: number,
): Promise<Interpreter> {
  let io: ProgramIO | undefined;
  let callBack: ((request: BridgeRequest) => BridgeReply) | undefined;
  let screen = screenOn(undefined);
  let waiting = false;
  let random = seededRandom(0);
  let record: ((step: Step) => void) | undefined;

  function tell([what, first, second]: unknown[]): unknown {
    if (what === "stdout") return io?.print(String(first));
    if (what === "stderr") return io?.print(String(first), "stderr");
    if (what === "turtle") return answerPython(screen, first);
    if (what === "draw" && first !== "turtle")
      return io?.draw(String(first), Array.isArray(second) ? second : []);
    if (what === "ask") {
      const typed = io?.ask(String(first), second === true);
      return typed === undefined ? Boolean(waiting && io?.wait) : typed;
    }
    if (what === "callBack") return callBack?.(first as BridgeRequest);
    if (what === "step") return record?.(first as Step);
    if (first === "endless")
      return runtime.halt({ ...ended("timeout", "python", Object(second)), why: say("ending.endless-loop") });
    const ending = (["timeout", "input", "stopped"] as const).find((known) => known === first) ?? "exited";
    return runtime.halt(ended(ending, "python", Object(second)));
  }

  const runtime = await startRuntime(ingredients, snapshot, memoryBytes, {
    tell,
    random: () => random(),
    print: (text, stream) => io?.print(text, stream),
    wait: async (question) => (await io?.wait?.(question)) ?? null,
  });

  async function run<T extends LoadResult>(source: string, ...message: unknown[]): Promise<T> {
    if (message[0] !== "load") screen.beginCell();
    waiting = runtime.canWait && io?.wait !== undefined;
    const outcome = withEnding(
      (await (waiting ? runtime.commandWaiting(...message) : runtime.command(...message))) as T,
    );
    waiting = false;
    screen.sendHome();
    return outcome.error ? { ...outcome, error: withTypingFault(outcome.error, "python", source) } : outcome;
  }

  function reseed(seed: number): void {
    random = seededRandom(seed);
    runtime.command("seed", seed);
  }

  const interpreter: Interpreter = {
    language: "python",
    canWait: runtime.canWait,
    folder: runtime.folder(),
    get halted() {
      return runtime.halted !== undefined;
    },
    get spent() {
      return runtime.spent;
    },
    reset(next, seed) {
      io = next;
      screen = screenOn(next);
      runtime.reset();
      reseed(seed);
      if (next.skipPauses) runtime.command("skip_pauses");
    },
    reseed,
    // Turtles are not in Python's memory.
    bookmark: () => (screen.used ? undefined : runtime.bookmark()),
    limit(deadline) {
      runtime.deadline = deadline;
    },
    async load({ files, ...program }) {
      putFiles(runtime.folder(), files);
      return (await run(program.source, "load", program)).error;
    },
    exchange(request, answer) {
      callBack = answer;
      return withEnding({
        values: [],
        contents: [],
        ...(runtime.command("exchange", request) as Partial<BridgeReply>),
      });
    },
    settle: async () => ({ values: [null], contents: [] }),
    runCell: (id, source) => run<CellOutcome>(source, "cell", id, source),
    async trace(source, printed) {
      const steps: Step[] = [];
      let cut = false;
      record = (step) => {
        cut = steps.length >= STEP_LIMIT;
        if (cut) runtime.halt(ended("stopped", "python"));
        steps.push({ ...step, printed: printed() });
      };
      const { error } = await run(source, "trace", source);
      record = undefined;
      return error && !cut ? { steps, cut, error } : { steps, cut };
    },
    trials: () => pythonTrials(interpreter, runtime.command),
    tree: (source) => (runtime.command("tree", source) as { tree?: Node }).tree,
    usage: (source) => (runtime.command("usage", source) as { usage?: Usage }).usage,
    watcher: {
      watch: (names) => void runtime.command("watch", names),
      watched: () => (runtime.command("watched") as { calls?: string[] }).calls,
      repeat: (calls) => (runtime.command("repeat", calls) as { outcomes?: string }).outcomes,
    },
    diagnose(source) {
      const { error } = runtime.command("diagnose", source) as LoadResult;
      return error && withTypingFault(error, "python", source);
    },
  };
  return interpreter;
}
