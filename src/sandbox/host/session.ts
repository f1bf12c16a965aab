import type { Shape } from "../../drawing/shapes.ts";
import { changesBetween, type DataFile, type FileChange } from "../../languages/data-files.ts";
import type { CellOutcome } from "../../languages/interpreter.ts";
import type { Language } from "../../languages/language.ts";
import type { Helper, ProgramError } from "../../languages/program.ts";
import { explainedEnding } from "../../languages/word-error.ts";
import type { Job } from "../protocol.ts";
import type { Cell, RunOptions, RunResult, Session, Typed } from "../sandbox.ts";
import { Conversation } from "./conversation.ts";
import { eitherSignal } from "./either-signal.ts";
import type { Guest, Loss } from "./guest.ts";
import { LEARNER, type Pool } from "./pool.ts";
import { refusal } from "./refusal.ts";
import { queue } from "./turns.ts";

export const randomSeed = (): number => Math.floor(Math.random() * 2 ** 31);

/** Everything that made a session what it is, so that another worker can be brought to the same state. */
interface Life {
  seed: number;
  /** Those that it began with, and those that its last run was given. */
  files: { first?: DataFile[]; last?: DataFile[] };
  log: { cell: Cell; files: FileChange[]; answers: Typed[] }[];
  canvas: Shape[];
  guest?: Guest;
  over: AbortController;
}

const newLife = (): Life => ({
  seed: randomSeed(),
  files: {},
  log: [],
  canvas: [],
  over: new AbortController(),
});

export function openSession(pool: Pool, language: Language, helpers: Helper[]): Session {
  const inTurn = queue();
  let current = newLife();

  function release(life: Life): void {
    if (life.guest) pool.give(life.guest);
    life.guest = undefined;
  }

  function restart(): void {
    current.over.abort();
    release(current);
    current = newLife();
  }

  /** Brings a worker to the session's state. Gives what kept it from that. */
  async function replay(
    life: Life,
    guest: Guest,
    signal: AbortSignal,
  ): Promise<Loss | ProgramError | undefined> {
    const started = await guest.run<ProgramError | undefined>(
      { job: "session", helpers, files: life.files.first, seed: life.seed },
      undefined,
      signal,
    );
    if (started.lost ?? started.value) return started.lost ?? started.value;
    for (const entry of life.log) {
      const { lost } = await guest.run({ job: "cell", ...entry }, undefined, signal);
      if (lost || guest.lackedLibrary) return lost;
    }
    return undefined;
  }

  async function revive(
    life: Life,
    signal: AbortSignal,
    early: boolean,
  ): Promise<Guest | Loss | ProgramError> {
    if (life.guest?.alive) return life.guest;
    const guest = await pool.take(language, LEARNER, signal, { early });
    if (!guest) return "stopped";
    life.guest = guest;
    const trouble = await replay(life, guest, signal);
    if (!guest.lackedLibrary) return trouble ?? guest;
    release(life);
    return revive(life, signal, false);
  }

  async function run(life: Life, cell: Cell, options: RunOptions): Promise<RunResult> {
    const signal = eitherSignal(life.over.signal, options.signal);
    const talk = new Conversation({ ...options, signal }, life.canvas);
    const result = (outcome: CellOutcome, reset: boolean): RunResult => {
      if (reset && life === current) {
        // Cells that are waiting their turn belong to the session's next life.
        release(life);
        Object.assign(life, newLife(), { over: life.over });
      }
      const { output, cut, picture } = talk;
      return { output, cut, ...outcome, ...(picture ? { picture } : {}), reset };
    };
    const error = refusal(cell.source) ?? (signal.aborted ? explainedEnding("stopped", language) : undefined);
    if (error) return result({ error }, false);
    const given = options.files ?? [];
    life.files.first ??= given;
    const files = changesBetween(life.files.last ?? life.files.first, given);
    for (let early = true; ; ) {
      const guest = await revive(life, signal, early);
      if (typeof guest === "string") return result({ error: explainedEnding(guest, language) }, true);
      if ("ending" in guest) return result({ error: guest }, true);
      const job: Job = { job: "cell", cell, files, answers: [...talk.answers] };
      const warm = () => void (guest.alive || pool.warm(language).catch(() => {}));
      const outcome = await pool.withSpare(
        guest,
        talk.attempt<CellOutcome & { halted: boolean }>(guest, job, warm),
      );
      if (outcome === "again" || guest.lackedLibrary) {
        early &&= !guest.lackedLibrary;
        release(life);
        continue;
      }
      if (outcome.lost) return result({ error: explainedEnding(outcome.lost, language) }, true);
      const { halted, ...rest } = outcome.value;
      life.files.last = given;
      life.log.push({ cell, files, answers: talk.answers });
      life.canvas = talk.picture ?? life.canvas;
      return result(rest, halted || !guest.alive);
    }
  }

  return {
    run(cell, options = {}) {
      const life = current;
      return inTurn(() => run(life, cell, options));
    },
    restart,
    close: restart,
  };
}
