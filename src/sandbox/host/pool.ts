import type { GuestKind } from "../guest-kind.ts";
import { Guest, type Spawn } from "./guest.ts";

/** The owner of everything that names none: the one learner at this page. */
export const LEARNER = "";
/** A job that has run this long may have to be ended, so a spare is started for what comes next. */
const SPARE_AFTER = 500;
/** Idle workers of one language that are kept. */
const MOST_IDLE = 2;

/** Workers that are not in use. One that has seen a learner's code only ever goes back to that learner. */
export class Pool {
  readonly #spawn: Spawn;
  readonly #all = new Set<Guest>();
  #idle: Guest[] = [];
  #closed = false;

  constructor(spawn: Spawn) {
    this.#spawn = spawn;
  }

  #start(kind: GuestKind): Guest {
    if (this.#closed) throw new Error("The sandbox is closed");
    for (const guest of this.#all) if (!guest.alive) this.#all.delete(guest);
    const guest = new Guest(kind, this.#spawn);
    this.#all.add(guest);
    return guest;
  }

  #find(kind: GuestKind, owner: string): Guest | undefined {
    this.#idle = this.#idle.filter(({ alive }) => alive);
    const own = this.#idle.filter((guest) => guest.kind === kind);
    return own.findLast((guest) => guest.owner === owner) ?? own.find((guest) => guest.owner === undefined);
  }

  /** Makes sure that the language has a worker, even one that is in use. */
  load(kind: GuestKind): Promise<void> {
    return [...this.#all].find((each) => each.alive && each.kind === kind)?.ready ?? this.warm(kind);
  }

  /** Makes sure that a worker is waiting for this owner. Resolves as soon as any of the language's is ready. */
  async warm(kind: GuestKind, owner = LEARNER): Promise<void> {
    let guest = this.#find(kind, owner);
    if (!guest) {
      guest = this.#start(kind);
      this.#idle.push(guest);
    }
    const others = [...this.#all].filter((each) => each.alive && each.kind === kind);
    await Promise.race([guest, ...others].map(({ ready }) => ready));
  }

  /**
   * A ready worker, or nothing if `signal` aborts first. An `early` one may not have all of its library yet,
   * so whoever takes it must look at `lackedLibrary` after each job.
   */
  async take(
    kind: GuestKind,
    owner = LEARNER,
    signal?: AbortSignal,
    { early = false } = {},
  ): Promise<Guest | undefined> {
    const guest = this.#find(kind, owner) ?? this.#start(kind);
    this.#idle = this.#idle.filter((each) => each !== guest);
    const aborted = Promise.withResolvers<void>();
    const abort = () => aborted.resolve();
    signal?.addEventListener("abort", abort);
    try {
      if (!signal?.aborted) await Promise.race([early ? guest.ready : guest.complete(), aborted.promise]);
    } catch (error) {
      this.give(guest);
      throw error;
    } finally {
      signal?.removeEventListener("abort", abort);
    }
    if (signal?.aborted) {
      this.give(guest);
      return undefined;
    }
    guest.owner = owner;
    return guest;
  }

  give(guest: Guest): void {
    if (!guest.alive) return;
    this.#idle.push(guest);
    const own = this.#idle.filter((each) => each.alive && each.kind === guest.kind);
    if (own.length > MOST_IDLE) (own.find(({ owner }) => owner !== undefined) ?? guest).end("stopped");
  }

  dismiss(owner: string): void {
    for (const guest of this.#idle) if (guest.owner === owner) guest.end("stopped");
  }

  /** Awaits a job, and starts a spare if it takes long. */
  async withSpare<T>({ kind, owner }: Guest, job: Promise<T>): Promise<T> {
    const timer = setTimeout(() => this.warm(kind, owner).catch(() => {}), SPARE_AFTER);
    return job.finally(() => clearTimeout(timer));
  }

  close(): void {
    this.#closed = true;
    for (const guest of this.#all) guest.end("stopped");
    this.#all.clear();
  }
}
