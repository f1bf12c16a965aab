import type { Language } from "../../languages/language.ts";
import type { ProgramError, Trace } from "../../languages/program.ts";
import { explainedEnding } from "../../languages/word-error.ts";
import { LIMITS } from "../limits.ts";
import type { RunOptions, Sandbox, TraceRequest } from "../sandbox.ts";
import { RunningCheck } from "./check.ts";
import { checkerOf, findUsage } from "./check-answer.ts";
import { Conversation } from "./conversation.ts";
import { errands } from "./errand.ts";
import type { Spawn } from "./guest.ts";
import { openProgram } from "./open.ts";
import { LEARNER, Pool } from "./pool.ts";
import { refusal } from "./refusal.ts";
import { openSession, randomSeed } from "./session.ts";
import { study, tabulate } from "./study.ts";
import { Cores, queue } from "./turns.ts";

async function trace(pool: Pool, request: TraceRequest, options: RunOptions): Promise<Trace> {
  const { language, source } = request.program;
  const talk = new Conversation(options);
  const seed = request.replay?.seed ?? randomSeed();
  const nothing = (error: ProgramError): Trace => ({ steps: [], cut: false, output: talk.output, error });
  const tooBig = refusal(source) ?? refusal(request.code);
  if (tooBig) return nothing(tooBig);
  for (;;) {
    const guest = await pool.take(language, LEARNER, options.signal);
    if (!guest) return nothing(explainedEnding("stopped", language));
    const timeLimit = LIMITS.trace * guest.slowness;
    guest.limit(timeLimit);
    const outcome = await talk.attempt<Omit<Trace, "output">>(guest, {
      job: "trace",
      request,
      answers: [...talk.answers],
      seed,
      timeLimit,
    });
    pool.give(guest);
    if (outcome !== "again")
      return outcome.lost
        ? nothing(explainedEnding(outcome.lost, language))
        : { ...outcome.value, output: talk.output };
  }
}

async function diagnose(
  pool: Pool,
  language: Language,
  source: string,
  early = true,
): Promise<ProgramError | undefined> {
  const guest = await pool.take(language, LEARNER, undefined, { early });
  if (!guest) return undefined;
  guest.limit(LIMITS.test * guest.slowness);
  const outcome = await guest.run<ProgramError | undefined>({ job: "diagnose", source });
  pool.give(guest);
  if (guest.lackedLibrary) return diagnose(pool, language, source, false);
  return outcome.lost ? undefined : outcome.value;
}

/** A sandbox on whatever `spawn` starts. Both hosts are this, and differ in nothing else. */
export function createSandbox(spawn: Spawn, onClose?: () => void): Sandbox {
  const pool = new Pool(spawn);
  const cores = new Cores();
  const inTurn = queue();
  return {
    warm: (language, { spare = true } = {}) => (spare ? pool.warm(language) : pool.load(language)),
    check: checkerOf(pool, cores, (spec, submission, options = {}) =>
      new RunningCheck(pool, spec, submission, options).run(cores),
    ),
    usage: (language, source, options = {}) => findUsage(source, errands(pool, cores, language, options)),
    session: (language, helpers = []) => openSession(pool, language, helpers),
    open: (program, { owner } = {}) => openProgram(pool, program, owner),
    trace: (request, options = {}) => trace(pool, request, options),
    tabulate: (job) => tabulate(pool, job),
    study: (job, options = {}, onFound) => study(pool, job, options, onFound),
    diagnose: (language, source) => inTurn(() => diagnose(pool, language, source)),
    dismiss: (owner) => pool.dismiss(owner),
    close() {
      pool.close();
      onClose?.();
    },
  };
}
