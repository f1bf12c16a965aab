import { SuiteError } from "../../grading/verdict.ts";
import { DESCRIPTIONS, LANGUAGE_NAMES, type Language } from "../../languages/language.ts";
import { t } from "../../text/translate.ts";
import type { GuestKind } from "../guest-kind.ts";
import type { Connection, Death, FromGuest, Job, JobEvent, Listener } from "../protocol.ts";
import { wordErrors } from "./word-errors.ts";

export type Spawn = (kind: GuestKind, listener: Listener) => Connection;

/** Why a guest was lost in the middle of a job. */
export type Loss = "timeout" | "stopped" | "memory" | "crashed" | "input";
export type JobResult<T> = { value: T; lost?: undefined } | { lost: Loss };

const unexplained = () => t("it stopped without a word", {}, "why a runtime stopped");

/** The host's handle on one worker. It holds the clock, and can always end it. */
export class Guest {
  readonly kind: GuestKind;
  readonly language: Language;
  /** Rejects if the language cannot start. */
  readonly ready: Promise<void>;
  /** The one learner whose code it has seen. */
  owner: string | undefined;
  slowness = 1;
  alive = true;
  /** There if it died, rather than being ended by the host. */
  death: { cause: Death; detail: string } | undefined;
  /** Whether its last job was halted because Python's library had not come. Its outcome then means nothing. */
  lackedLibrary = false;
  readonly #connection: Connection;
  #job: { onEvent?: (event: JobEvent) => void; settle: PromiseWithResolvers<JobResult<unknown>> } | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  readonly #starting = Promise.withResolvers<void>();
  readonly #library = Promise.withResolvers<void>();

  constructor(kind: GuestKind, spawn: Spawn) {
    this.kind = kind;
    this.language = kind === "python-tests" ? "python" : kind;
    this.ready = this.#starting.promise;
    this.ready.catch(() => {});
    this.#library.promise.catch(() => {});
    this.#connection = spawn(kind, {
      onMessage: (message) => this.alive && this.#receive(wordErrors(message)),
      onDeath: (cause, detail) => this.#die(cause, detail),
    });
  }

  /** As `ready`, but with all of the language's library. */
  async complete(): Promise<void> {
    const sending = this.#connection.sendLibrary?.();
    await Promise.all([this.ready, sending, sending && this.#library.promise]);
  }

  #receive(message: FromGuest): void {
    const job = this.#job;
    if (message.event === "ready") {
      this.slowness = message.slowness;
      this.#starting.resolve();
      // Only now, so that it takes none of the link from what a first Run needs.
      this.complete().catch(() => {});
    } else if (message.event === "library") {
      if (message.here) this.#library.resolve();
      else this.lackedLibrary = true;
    } else if (message.event === "failed") {
      if (message.name === "SuiteError") job?.settle.reject(new SuiteError(message.message));
      // Only a program fills the stack, or makes a text too long to send.
      if (message.name === "RangeError") this.end("crashed", message.message);
      else this.#die("fault", message.message);
    } else if (message.event === "done") {
      this.#job = undefined;
      this.allow(undefined);
      if (message.spent) this.end("crashed");
      job?.settle.resolve({ value: message.value });
    } else job?.onEvent?.(message);
  }

  #die(cause: Death, detail = unexplained()): void {
    if (!this.alive) return;
    this.death = { cause, detail };
    this.end(cause === "fault" ? "crashed" : "memory", detail);
  }

  run<T>(job: Job, onEvent?: (event: JobEvent) => void, signal?: AbortSignal): Promise<JobResult<T>> {
    this.lackedLibrary = false;
    if (signal?.aborted) return Promise.resolve({ lost: "stopped" });
    if (!this.alive) return Promise.resolve({ lost: "crashed" });
    const settle = Promise.withResolvers<JobResult<unknown>>();
    const stop = () => this.end("stopped");
    this.#job = { onEvent, settle };
    signal?.addEventListener("abort", stop);
    this.#connection.send(job);
    return settle.promise.finally(() => signal?.removeEventListener("abort", stop)) as Promise<JobResult<T>>;
  }

  answer(answer: string | null): void {
    if (this.alive) this.#connection.send({ answer });
  }

  /** Ends the guest if its job is still running after this long. */
  allow(milliseconds: number | undefined, loss: Loss = "timeout"): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (milliseconds === undefined) return;
    // If the host itself was busy, the guest's answer may be waiting unread. A second timer lets it in first.
    const lastCall = () => {
      const timer = setTimeout(async () => {
        // A guest that has died unnoticed did not run out of time.
        await this.#connection.confirm?.();
        if (this.#timer === timer) this.end(loss);
      }, 30);
      this.#timer = timer;
    };
    this.#timer = setTimeout(lastCall, milliseconds);
  }

  /** Gives the job a time limit. Python gets a moment more, to end the program itself and name the line. */
  limit(timeLimit: number): void {
    this.allow(timeLimit + DESCRIPTIONS[this.language].grace);
  }

  end(lost: Loss, detail = unexplained()): void {
    if (!this.alive) return;
    this.alive = false;
    this.allow(undefined);
    this.#connection.kill();
    const error = new Error(
      t("The {language} runtime could not start: {detail}", {
        language: LANGUAGE_NAMES[this.language],
        detail,
      }),
    );
    this.#starting.reject(error);
    this.#library.reject(error);
    this.#job?.settle.resolve({ lost });
    this.#job = undefined;
  }
}
