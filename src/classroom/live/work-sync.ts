import { type Entries, type Entry, mergeInto } from "../../progress/entry.ts";
import { CLASS_STATE } from "../../progress/keys.ts";
import { isSound } from "../../progress/sound.ts";
import type { Writer } from "../../progress/writer.ts";
import { LIMITS } from "./limits.ts";
import { type Piece, piecesOf } from "./pieces.ts";
import { Refused } from "./refusals.ts";
import type { ReplyBody } from "./replies.ts";
import type { RequestTo } from "./routes.ts";

export type SendSync = (request: RequestTo<"sync">) => Promise<ReplyBody<"sync">>;
export type Rejection = ReplyBody<"sync">["rejected"][string];

export const CURSOR = `${CLASS_STATE}cursor`;
/** Before a key: the hashes of its pieces that the server has acknowledged. */
const SENT = `${CLASS_STATE}sent/`;

/** Below the megabyte that many proxies allow. A larger piece goes alone. */
const BATCH_BYTES = 500_000;

const hashesOf = (entry?: Entry) => (entry ? piecesOf(entry).map(({ hash }) => hash) : []);

/**
 * Keeps one student's work and the class server's copy in step. What is unsent is worked out from the work and a
 * record of what was acknowledged, both saved together. So no queue can be lost, and any tab can send any tab's work.
 */
export class WorkSync {
  readonly #work: Writer;
  readonly #send: SendSync;
  /** Each holds until its entry changes. */
  readonly #rejected = new Map<string, { entry?: Entry; why: Rejection }>();
  #batchBytes: number;

  /** `work` must have all its documents loaded. */
  constructor(work: Writer, send: SendSync, batchBytes = BATCH_BYTES) {
    this.#work = work;
    this.#send = send;
    this.#batchBytes = batchBytes;
  }

  get cursor(): string | undefined {
    const cursor = this.#work.settingAt(CURSOR);
    return typeof cursor === "string" ? cursor : undefined;
  }

  /** The keys that hold anything which the server has not acknowledged. One that `isNew` is not hashed to find out. */
  unsent(isNew?: (key: string) => boolean): string[] {
    return Object.keys(this.#work.entries).filter((key) => isNew?.(key) || this.#unsentOf(key).length > 0);
  }

  /** Why the server would not take an unsent key. */
  rejection(key: string): Rejection | undefined {
    const { entry, why } = this.#rejected.get(key) ?? {};
    return entry === this.#work.entries[key] ? why : undefined;
  }

  forgetRejections(): void {
    this.#rejected.clear();
  }

  /** Fetches what is new, and sends what is unsent. It throws what `send` does, and can then be run again. */
  async run(): Promise<void> {
    // Fetching first saves sending what the server has already.
    let fetching = this.cursor === undefined;
    for (;;) {
      const { entries, pieces, whole } = fetching ? { entries: {}, pieces: 0, whole: false } : this.#batch();
      const asItWas = { ...this.#work.entries };
      let reply: ReplyBody<"sync">;
      try {
        reply = await this.#send({ cursor: this.cursor, entries });
      } catch (error) {
        if (!(error instanceof Refused && error.refusal.refused === "too-big" && pieces > 0)) throw error;
        if (pieces > 1) this.#batchBytes /= 2;
        else for (const key in entries) this.#rejected.set(key, { entry: asItWas[key], why: "too-big" });
        continue;
      }
      for (const [key, why] of Object.entries(reply.rejected)) {
        this.#rejected.set(key, { entry: asItWas[key], why });
      }
      this.#take(reply, entries);
      fetching = reply.more;
      if (whole && !reply.more && !reply.fresh) return;
    }
  }

  #acknowledged(key: string): unknown[] {
    const hashes = this.#work.settingAt(SENT + key);
    return Array.isArray(hashes) ? hashes : [];
  }

  #unsentOf(key: string): Piece[] {
    const entry = this.#work.entries[key];
    if (!entry || key.startsWith(CLASS_STATE)) return [];
    const acknowledged = new Set(this.#acknowledged(key));
    return piecesOf(entry).filter(({ hash }) => !acknowledged.has(hash));
  }

  #batch(): { entries: Entries; pieces: number; whole: boolean } {
    const entries: Entries = {};
    let [pieces, bytes] = [0, 0];
    // Code goes before documents, which can be large, and could take the last of the room.
    for (const key of this.unsent().sort().reverse()) {
      if (this.rejection(key)) continue;
      for (const piece of this.#unsentOf(key)) {
        bytes += key.length + piece.bytes;
        if (pieces > 0 && (bytes > this.#batchBytes || pieces >= LIMITS.keysInSync))
          return { entries, pieces, whole: false };
        mergeInto(entries, { [key]: piece.entry });
        pieces += 1;
      }
    }
    return { entries, pieces, whole: true };
  }

  /** One change, so that the cursor is never saved without the work that it stands for. */
  #take({ entries, cursor, fresh, rejected }: ReplyBody<"sync">, sent: Entries): void {
    const work = this.#work;
    const change: Entries = {};
    const note = (key: string, value: unknown) => {
      const before = work.entries[key];
      if (JSON.stringify(work.settingAt(key) ?? null) === JSON.stringify(value)) delete change[key];
      else
        change[key] = {
          kind: "setting",
          at: work.after(before?.kind === "setting" ? before : undefined),
          value,
        };
    };
    if (fresh) for (const key of work.keysUnder(SENT)) note(key, null);
    for (const key of new Set([...Object.keys(sent), ...Object.keys(entries)])) {
      const theirs = !key.startsWith(CLASS_STATE) && isSound(key, entries[key]) ? entries[key] : undefined;
      const here = hashesOf(work.entries[key]);
      const fetched = hashesOf(theirs);
      if (theirs && fetched.some((hash) => !here.includes(hash))) change[key] = theirs;
      const before = fresh ? [] : this.#acknowledged(key);
      const held = new Set([...before, ...(Object.hasOwn(rejected, key) ? [] : hashesOf(sent[key]))]);
      const hashes = new Set([...here.filter((hash) => held.has(hash)), ...fetched]);
      note(SENT + key, hashes.size > 0 ? [...hashes] : null);
    }
    note(CURSOR, cursor);
    if (Object.keys(change).length > 0) work.apply(change);
  }
}
