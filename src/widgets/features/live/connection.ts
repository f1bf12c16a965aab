import { isTrivial } from "../../../classroom/live/guest-work.ts";
import { LIMITS } from "../../../classroom/live/limits.ts";
import { MEMBERSHIP, membershipOf } from "../../../classroom/live/membership.ts";
import { type Refusal, Refused } from "../../../classroom/live/refusals.ts";
import type { Reply, StudentState } from "../../../classroom/live/replies.ts";
import type { RequestTo, RouteName } from "../../../classroom/live/routes.ts";
import { takeSetWork } from "../../../classroom/live/set-work.ts";
import { type Rejection, WorkSync } from "../../../classroom/live/work-sync.ts";
import { DOCUMENTS } from "../../../progress/keys.ts";
import { askClass } from "../../page/class-server.ts";
import { setLanguage } from "../../page/language.ts";
import type { Store } from "../../store/store.ts";

/** The longest that a change waits to be sent. A hidden tab leaves it to the one in which it was made. */
const SEND_AFTER = { visible: 1500, hidden: 10_000 };
/** A hidden tab holds no request open, since a browser has only six connections for all its tabs. */
const HIDDEN_PAUSE = 30_000;

/** Spread out, so that a class does not come back all at once. */
const backOff = (failures: number) => Math.min(1000 * 2 ** failures, 8000) * (0.5 + Math.random() / 2);

/** One tab's line to the class server, for as long as one sign-in lasts. */
export class Connection {
  /** What the teacher has for this student, as last heard. */
  state: StudentState | undefined;
  /** The server's clock when it was last heard, and this page's at that moment. */
  #heard = { now: 0, here: 0 };
  /** Why the last request for news, and the last sending of work, failed. */
  readonly #failed: { news?: Refusal; sync?: Refusal } = {};
  readonly #store: Store;
  readonly #token: string;
  readonly #sync: WorkSync;
  readonly #loaded: Promise<void>;
  readonly #listeners = new Set<() => void>();
  readonly #life = new AbortController();
  #nap = new AbortController();
  #sending: Promise<void> = Promise.resolve();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #syncFailures = 0;
  #isLoaded = false;

  constructor(store: Store, token: string) {
    this.#store = store;
    this.#token = token;
    this.#sync = new WorkSync(store.work, (request) =>
      // A big notebook on a slow network gets longer with each try.
      this.ask("sync", request, 20_000 * Math.min(this.#syncFailures + 1, 6)),
    );
    this.#loaded = store.follow(DOCUMENTS).then(() => {
      this.#isLoaded = true;
    });
    const { signal } = this;
    const unsubscribe = store.subscribe(() => this.#changed());
    signal.addEventListener("abort", unsubscribe);
    const wake = () => this.#nap.abort();
    for (const event of ["online", "offline", "pageshow", "pagehide"])
      addEventListener(event, wake, { signal });
    document.addEventListener("visibilitychange", wake, { signal });
    // The lid may be closing.
    document.addEventListener("visibilitychange", () => document.hidden && this.#sendIfDue(), { signal });
    void this.#listen();
  }

  /** Aborted once the connection is closed. */
  get signal(): AbortSignal {
    return this.#life.signal;
  }

  /** Whether the server has answered since this page opened. */
  get answered(): boolean {
    return this.#heard.now > 0;
  }

  get serverTime(): number {
    return this.#heard.now + Date.now() - this.#heard.here;
  }

  get trouble(): Refusal["refused"] | undefined {
    return (this.#failed.news ?? this.#failed.sync)?.refused;
  }

  /** Whether there is work that the server has not acknowledged, or may be; and why it would not take some. */
  get backlog(): { unsent: boolean; rejected?: Rejection } {
    const unsent = this.#unsent().filter((key) => !isTrivial(key));
    return {
      unsent: !this.#isLoaded || unsent.length > 0,
      rejected: unsent.map((key) => this.#sync.rejection(key)).find(Boolean),
    };
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  close(): void {
    this.#life.abort();
    this.#nap.abort();
    clearTimeout(this.#timer);
  }

  async ask<Name extends RouteName>(
    name: Name,
    request: RequestTo<Name>,
    patience?: number,
    signal = this.signal,
  ): Promise<Reply<Name>> {
    try {
      const reply = await askClass(this.#token, name, request, { patience, signal });
      this.#heard = { now: reply.now, here: Date.now() };
      return reply;
    } catch (error) {
      const { work } = this.#store;
      const member = membershipOf(work);
      // Another tab may have signed in again meanwhile.
      if (error instanceof Refused && error.refusal.refused === "signed-out" && member?.token === this.#token)
        work.setAt(MEMBERSHIP, { ...member, token: undefined });
      throw error;
    }
  }

  async askForHelp(wanted: boolean): Promise<void> {
    const { help } = await this.ask("help", { wanted });
    if (this.state) this.state = { ...this.state, help };
    this.#tell();
  }

  /** Sends and fetches now, also what was refused before. It never rejects: see `trouble` and `backlog`. */
  sendAll(): Promise<void> {
    this.#sync.forgetRejections();
    return this.#send().then(() => this.#nap.abort());
  }

  /** Saving an acknowledgement ends any hold, so a notebook that is held has changed since the last. */
  #unsent(): string[] {
    return this.#sync.unsent((key) => this.#store.holds(key));
  }

  #isDue(): boolean {
    return this.#unsent().some((key) => !this.#sync.rejection(key));
  }

  #sendIfDue(): void {
    if (this.#isDue()) void this.#send();
  }

  #changed(): void {
    this.#tell();
    if (this.#timer !== undefined || this.signal.aborted || !this.#isDue()) return;
    const usual = SEND_AFTER[document.hidden ? "hidden" : "visible"];
    const failed = this.#failed.sync;
    const wait = failed ? Math.max(failed.retryIn ?? 0, backOff(this.#syncFailures)) : 0;
    this.#timer = setTimeout(
      () => {
        void (this.#isDue() ? this.#send() : Promise.resolve()).then(() => {
          this.#timer = undefined;
          this.#changed();
        });
      },
      Math.max(usual, wait),
    );
  }

  #send(): Promise<void> {
    this.#sending = this.#sending.then(async () => {
      await this.#loaded;
      if (this.signal.aborted) return;
      try {
        await this.#sync.run();
        this.#failed.sync = undefined;
        this.#syncFailures = 0;
        if (this.#failed.news) this.#nap.abort();
      } catch (error) {
        this.#failed.sync = refusalOf(error);
        this.#syncFailures += 1;
      }
      this.#changed();
    });
    return this.#sending;
  }

  async #listen(): Promise<void> {
    await this.#loaded;
    let [cursor, failures, wait] = [undefined as string | undefined, 0, false];
    while (!this.signal.aborted) {
      this.#nap = new AbortController();
      const { signal } = this.#nap;
      let pause: number;
      try {
        const request = { cursor, wait: wait && !document.hidden };
        const news = await this.ask("news", request, 10_000 + (request.wait ? LIMITS.hold : 0), signal);
        this.#failed.news = undefined;
        // Another computer may have taken this news in already, and its work says so.
        if (news.workCursor !== this.#sync.cursor || this.#failed.sync) await this.#send();
        if (this.signal.aborted) return;
        if (this.#failed.sync && this.#sync.cursor === undefined)
          throw new Refused(this.#failed.sync.refused);
        this.#take(news.state ?? this.state, news.state && news.now);
        [cursor, failures, wait] = [news.cursor, 0, true];
        pause = document.hidden ? HIDDEN_PAUSE : (news.retryIn ?? (this.#failed.sync ? backOff(3) : 0));
      } catch (error) {
        wait = false;
        if (signal.aborted) continue;
        const refusal = refusalOf(error);
        this.#failed.news = refusal;
        pause = Math.max(refusal.retryIn ?? 0, document.hidden ? HIDDEN_PAUSE : backOff(failures++));
      }
      this.#changed();
      if (pause > 0) await nap(pause, signal);
    }
  }

  /** `toldAt` is there if the state is news. */
  #take(state: StudentState | undefined, toldAt?: number): void {
    this.state = state;
    if (!state || !toldAt) return;
    const { work } = this.#store;
    const member = membershipOf(work);
    if (member) work.setAt(MEMBERSHIP, { ...member, class: state.class, student: state.student });
    for (const { languages } of takeSetWork(work, state, toldAt)) {
      // As a link does, but never under someone's hands.
      const typing = document.activeElement?.closest(".code-sheet");
      if (languages[0] && languages.length === 1 && !typing) setLanguage(languages[0]);
    }
  }

  #tell(): void {
    for (const listener of [...this.#listeners]) listener();
  }
}

function refusalOf(error: unknown): Refusal {
  if (error instanceof Refused) return error.refusal;
  reportError(error);
  return { refused: "bad-request" };
}

function nap(time: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    if (signal.aborted) return resolve();
    setTimeout(resolve, time);
    signal.addEventListener("abort", () => resolve());
  });
}
