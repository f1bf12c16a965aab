import { type Entries, mergeEntry, mergeInto } from "../../progress/entry.ts";
import { DOCUMENTS, keys, WORK } from "../../progress/keys.ts";
import { Writer } from "../../progress/writer.ts";
import type { News, ProfileChange, Profiles, StorageBackend } from "./backend.ts";
import { dropJournal, findJournals, forgetJournals, setJournalAside, writeJournal } from "./journal.ts";
import { type Preferences, readEarlyPreferences, writeEarlyPreferences } from "./preferences.ts";

export type StorageTrouble = "blocked" | "full" | "damaged";

export interface StoreChange {
  /** The keys whose entries changed. Undoing a restore hides other entries by one key, which `work.track` allows for. */
  keys: string[];
  /** Whether the profiles, the trouble or what is loaded changed. */
  status: boolean;
}

/** How long a page waits for storage that neither answers nor fails, before it goes on without. */
const PATIENCE = 10_000;

/** Whether `work` finished in time. */
function inTime(work: Promise<void>): Promise<boolean> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, PATIENCE, false);
    void work.then(() => {
      clearTimeout(timer);
      resolve(true);
    });
  });
}

const isBlank = (entries: object) => Object.keys(entries).length === 0;

/** Keeps this tab's `work` and the backend in step. Whatever fails, `work` goes on working in memory. */
export class Store {
  readonly course: string;
  readonly backend: StorageBackend;
  /** Read and write it freely; it is complete once `ready` has resolved. */
  readonly work = new Writer((change) => this.#save(change));
  /** Never rejects. */
  readonly ready: Promise<void>;
  profiles: Profiles | undefined;
  trouble: StorageTrouble | undefined;

  readonly #listeners = new Set<(change: StoreChange) => void>();
  /** Keys that have changed since the listeners were last told. */
  readonly #untold = new Set<string>();

  readonly #loads = new Map<string, Promise<void>>();
  readonly #loaded = new Set<string>();
  #pending: Entries = {};
  /** Changes that wait to be written, and the parts that stand for them in the journal. */
  #held: Entries = {};
  #parts: Entries | undefined;
  #toldStatus = this.#status();
  #journalled = true;
  #flushing: Promise<void> | undefined;

  constructor(course: string, open: (onNews: (news: News) => void) => StorageBackend) {
    this.course = course;
    this.backend = open((news) => this.#hear(news));
    const opening = this.#open();
    this.ready = inTime(opening).then((opened) => {
      if (opened) return;
      this.#loaded.add(WORK);
      this.#fail();
      void opening.then(() => this.#recover());
    });
  }

  /** Says what changed after every change, from this tab or another. Returns the way to stop. */
  subscribe(listener: (change: StoreChange) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Brings a collection of documents into `work`. */
  load(collection: string): Promise<void> {
    return this.follow(keys.document(collection));
  }

  /** Brings in the keys that start so, and keeps them in step with other tabs. */
  follow(prefix: string): Promise<void> {
    const loading = this.#loads.get(prefix) ?? this.ready.then(() => this.#read([prefix]));
    this.#loads.set(prefix, loading);
    return loading;
  }

  /** Brings in everything, as it is in the backend now. */
  async loadAll(): Promise<void> {
    await this.saved();
    await this.#read([WORK, DOCUMENTS], false);
  }

  isLoaded(collection?: string): boolean {
    return this.#loaded.has(collection === undefined ? WORK : keys.document(collection));
  }

  /** Resolves once all changes so far are in the backend, or have failed to get there: see `trouble`. */
  async saved(): Promise<void> {
    if (this.#parts) this.#save({});
    await this.ready;
    if (!(await inTime(this.#flush()))) this.#fail();
  }

  /**
   * Lets `write` put a notebook, and journals only `part`: all that differs from the last copy that was not held. That
   * is as safe as any write. The whole goes to the backend with the next other change, or the next `saved`.
   */
  hold(write: () => void, part: unknown): void {
    this.work.together(write, (change) => {
      mergeInto(this.#held, change);
      for (const [key, entry] of Object.entries(change)) {
        if (entry.kind !== "document") continue;
        const copies = entry.copies.map((copy) => ({ ...copy, value: part }));
        this.#parts = { ...this.#parts, [key]: { ...entry, copies } };
        this.#untold.add(key);
      }
    });
    this.#writeJournal();
    if (!this.#journalled || !this.profiles || this.trouble) this.#save({});
    this.#tell();
  }

  holds(key: string): boolean {
    return key in this.#held;
  }

  /** The name of the profile in use. Empty for a guest, and until the profiles have been read. */
  get profileName(): string {
    return this.profiles?.all.find(({ id }) => id === this.profiles?.current)?.name ?? "";
  }

  /** Whether closing the tab now would lose something. */
  get atRisk(): boolean {
    const unsaved = Object.values({ ...this.#pending, ...this.#held });
    return !this.#journalled && unsaved.some((entry) => entry.kind !== "setting");
  }

  /** Right from the first moment, without waiting for `ready`. */
  get preferences(): Preferences {
    const saved = this.work.setting<Preferences>("preferences");
    return saved ?? (this.profiles && this.isLoaded() ? {} : readEarlyPreferences(this.course));
  }

  setPreferences(change: Preferences): void {
    this.work.setSetting("preferences", { ...this.preferences, ...change });
    writeEarlyPreferences(this.course, this.preferences);
  }

  /** Every tab starts again when the profile in use changes, so that two people's work never mixes. */
  async changeProfiles(change: ProfileChange): Promise<void> {
    await this.saved();
    this.#hear({ profiles: await this.backend.profiles(change) });
  }

  /** Removes the profile in use, with all its work, and starts again: in `next`, or in a new one. */
  async removeWork(next?: string): Promise<void> {
    await this.saved();
    const id = this.profiles?.current;
    if (id) await this.backend.profiles({ action: "remove", id, next });
    this.#pending = {};
    forgetJournals(this.course, id);
    location.reload();
  }

  /** Catches up with what happened while this page was asleep. */
  async refresh(): Promise<void> {
    await this.saved();
    if (!this.profiles) return;
    this.#hear({ profiles: await this.backend.profiles().catch(() => this.profiles as Profiles) });
    await this.#read([...this.#loaded]);
  }

  async #open(): Promise<void> {
    const journals = findJournals(this.course);
    try {
      this.profiles = await this.backend.profiles();
    } catch (error) {
      this.#fail(error);
    }
    const current = this.profiles?.current;
    for (const found of journals) {
      if (!found.journal) {
        this.trouble ??= "damaged";
        setJournalAside(this.course, found);
        continue;
      }
      const { journal } = found;
      const { profile = current } = journal;
      const whole = journal.parts
        ? await import("./journal-parts.ts")
            .then(({ wholeEntries }) => wholeEntries(journal, this.backend))
            .catch(() => undefined)
        : journal.entries;
      const entries = whole ?? journal.entries;
      if (!current || profile === current) this.#merge(entries);
      if (!current || !profile) continue;
      await this.backend.write(profile, entries).then(
        () => whole && dropJournal(found),
        (error) => this.#fail(error),
      );
    }
    await this.#read([WORK]);
    writeEarlyPreferences(this.course, this.preferences);
  }

  /** Storage has answered after all. */
  async #recover(): Promise<void> {
    if (this.profiles && this.trouble === "blocked") this.trouble = undefined;
    await this.refresh();
  }

  async #read(prefixes: string[], whole = true): Promise<void> {
    try {
      if (this.profiles) {
        const { entries, damaged } = await this.backend.read(this.profiles.current, prefixes);
        this.#merge(entries);
        if (!isBlank(damaged)) this.trouble ??= "damaged";
      }
    } catch (error) {
      this.#fail(error);
    }
    if (whole) for (const prefix of prefixes) this.#loaded.add(prefix);
    this.#tell();
  }

  /** Most of what a page reads again on waking is as it was, and is no news. */
  #merge(entries: Entries): void {
    for (const [key, entry] of Object.entries(entries)) {
      const before = this.work.entries[key];
      const after = mergeEntry(before, entry);
      if (before && JSON.stringify(before) === JSON.stringify(after)) continue;
      this.work.entries[key] = after;
      this.#untold.add(key);
    }
  }

  #hear(news: News): void {
    if (!this.profiles) return;
    if ("keys" in news) {
      const watched = [WORK, ...this.#loads.keys()];
      const wanted = news.keys.filter((key) => watched.some((prefix) => key.startsWith(prefix)));
      if (news.profile === this.profiles.current && wanted.length > 0) void this.#read(wanted, false);
    } else if (news.profiles.current === this.profiles.current) {
      this.profiles = news.profiles;
      this.#tell();
    } else location.reload();
  }

  #save(change: Entries): void {
    mergeInto(mergeInto(this.#pending, this.#held), change);
    this.#held = {};
    this.#parts = undefined;
    for (const key in change) this.#untold.add(key);
    this.#writeJournal();
    // A restore and its undoing change them too.
    if (keys.setting("preferences") in change) writeEarlyPreferences(this.course, this.preferences);
    void this.saved();
    this.#tell();
  }

  #writeJournal(): void {
    const journal = { profile: this.profiles?.current, entries: this.#pending, parts: this.#parts };
    this.#journalled = writeJournal(this.course, this.work.id, journal);
  }

  async #flush(): Promise<void> {
    while (this.#flushing) await this.#flushing;
    if (!this.profiles || isBlank(this.#pending)) return;
    this.#flushing = this.#send(this.profiles.current).finally(() => {
      this.#flushing = undefined;
    });
    await this.#flushing;
  }

  async #send(profile: string): Promise<void> {
    const sent = { ...this.#pending };
    try {
      await this.backend.write(profile, sent);
      for (const key in sent) if (this.#pending[key] === sent[key]) delete this.#pending[key];
      this.#writeJournal();
      if (this.trouble === "full" || this.trouble === "blocked") {
        this.trouble = undefined;
        this.#tell();
      }
    } catch (error) {
      this.#fail(error);
    }
  }

  #fail(error?: unknown): void {
    this.trouble = (error as Error | undefined)?.name === "QuotaExceededError" ? "full" : "blocked";
    this.#tell();
  }

  #status(): string {
    return JSON.stringify([this.profiles, this.trouble, this.#loaded.size]);
  }

  #tell(): void {
    const status = this.#status();
    const change = { keys: [...this.#untold], status: status !== this.#toldStatus };
    this.#untold.clear();
    this.#toldStatus = status;
    if (change.keys.length === 0 && !change.status) return;
    for (const listener of [...this.#listeners]) listener(change);
  }
}
