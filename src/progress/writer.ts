import type { Language } from "../languages/language.ts";
import { type Check, type Copy, type Entries, mergeInto, newId, ownCount, type Reason } from "./entry.ts";
import { keys, type Owner } from "./keys.ts";
import { type LastPlace, Work } from "./work.ts";

/** A stretch of typing becomes a version of its own after this long. */
const STRETCH = 5 * 60_000;
/** So does what stood before a keystroke that took away this many characters. */
const BIG_DELETION = 20;

/** How many characters a change removed, whatever it put in their place. */
function takenAway(before: string, after: string): number {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return before.length - head - tail;
}

/** One tab's hand on the work. Each change is applied here at once, and passed on as entries to merge. */
export class Writer extends Work {
  readonly id = newId();
  readonly #onChange: (change: Entries) => void;
  readonly #now: () => number;
  readonly #typing = new Map<string, { id: string; since: number }>();
  #writes = 0;
  #gathered: Entries | undefined;

  constructor(onChange: (change: Entries) => void, now: () => number = Date.now) {
    super();
    this.#onChange = onChange;
    this.#now = now;
  }

  apply(change: Entries): void {
    mergeInto(this.entries, change);
    if (this.#gathered) mergeInto(this.#gathered, change);
    else this.#onChange(change);
  }

  /** Passes on all that `write` changes as one change, which is saved once. Calls do not nest. */
  together(write: () => void, passOn = this.#onChange): void {
    const change: Entries = {};
    this.#gathered = change;
    try {
      write();
    } finally {
      this.#gathered = undefined;
      if (Object.keys(change).length > 0) passOn(change);
    }
  }

  /** School clocks can be wrong, and a new write must still come after what it follows. */
  after(earlier: { at: number } | undefined): number {
    return Math.max(this.#now(), (earlier?.at ?? 0) + 1);
  }

  /** A keystroke. `null` is the starter. */
  edit(owner: Owner, language: Language, source: string | null): void {
    const key = keys.draft(owner, language);
    const current = this.draft(key).versions.at(-1);
    if (source === (current?.source ?? null)) return;
    let typing = this.#typing.get(key);
    if (
      !typing ||
      typing.id !== current?.id ||
      this.#now() - typing.since > STRETCH ||
      takenAway(current.source ?? "", source ?? "") > BIG_DELETION
    ) {
      typing = { id: newId(), since: this.#now() };
      this.#typing.set(key, typing);
    }
    const version = { id: typing.id, at: this.after(current), source, reason: "edit" as const };
    this.apply({ [key]: { kind: "draft", versions: [version], checks: [] } });
  }

  /** Puts other code in place. What stood there stays in the history. */
  replace(owner: Owner, language: Language, source: string | null, reason: Reason, note?: string): void {
    const key = keys.draft(owner, language);
    const at = this.after(this.draft(key).versions.at(-1));
    const version = { id: newId(), at, source, reason, ...(note && { note }) };
    this.apply({ [key]: { kind: "draft", versions: [version], checks: [] } });
  }

  /** `source` is the code that was checked, which may no longer be the code in the editor. */
  recordCheck(exercise: string, language: Language, result: Omit<Check, "id" | "at">): void {
    const { source, status, score, suiteHash } = result;
    const at = this.after(this.lastCheck(exercise, language));
    const check = { id: newId(), at, source, status, score, suiteHash };
    this.apply({ [keys.draft({ exercise }, language)]: { kind: "draft", versions: [], checks: [check] } });
  }

  #raise(key: string, value: number): void {
    const entry = this.entries[key];
    // Against what was reached here, so that it outlasts the undoing of a restore that held as much.
    if (value > (entry?.kind === "count" ? ownCount(entry) : 0))
      this.apply({ [key]: { kind: "count", value } });
  }

  setAt(key: string, value: unknown): void {
    if (JSON.stringify(value) === JSON.stringify(this.settingAt(key))) return;
    const entry = this.entries[key];
    const at = this.after(entry?.kind === "setting" ? entry : undefined);
    this.apply({ [key]: { kind: "setting", at, value: value ?? null } });
  }

  /** `count` is how many hints have now been seen. */
  recordHints(exercise: string, count: number): void {
    const [helped, more] = [this.count(keys.helped(exercise)), count - this.hintsShown(exercise)];
    if (helped > 0 && more > 0) this.#raise(keys.helped(exercise), this.exercise(exercise).hints + more);
    this.#raise(keys.hints(exercise), count);
  }

  recordClue(exercise: string): void {
    this.#raise(keys.helped(exercise), this.exercise(exercise).hints + 1);
  }

  recordSolutionOpened(exercise: string): void {
    this.#raise(keys.solution(exercise), 1);
  }

  /** `answer` is in words that can be shown, as in an exported notebook. Once done, always done. */
  recordActivity(
    lesson: string,
    id: string,
    { done, answer, language, pick }: { done?: boolean; answer?: string; language?: Language; pick?: string },
  ): void {
    if (answer !== undefined) this.setAt(keys.answer(lesson, id, language), answer);
    if (pick !== undefined) this.setAt(keys.pick(lesson, id), pick);
    if (done) this.#raise(keys.done(lesson, id), 1);
  }

  /** Later tries change nothing. */
  recordTry(lesson: string, id: string, right: boolean): void {
    if (this.rightFirstTime(lesson, id) === undefined) this.#raise(keys.firstTry(lesson, id), right ? 1 : 2);
  }

  finishLesson(id: string): void {
    this.#raise(keys.finished(id), 1);
  }

  /** Call before a saved game is written over, which may hold the only record of the best score. */
  recordScore(game: string, score: number): void {
    const best = this.bestScore(game);
    this.#raise(keys.best(game), best > this.count(keys.best(game)) ? Math.max(best, score) : score);
  }

  setSetting(name: string, value: unknown): void {
    this.setAt(keys.setting(name), value);
  }

  setLastPlace(place: LastPlace): void {
    this.setSetting("place", place);
  }

  /** `value` is JSON, and is not changed afterwards. It replaces the newest copy unless `over` names others. */
  putDocument(collection: string, id: string, value: unknown, over?: Copy[]): void {
    const key = keys.document(collection, id);
    const copies = this.copies(key);
    const newest = copies.findLast((copy) => copy.value !== null);
    const replaced = over ?? copies.filter((copy) => copy === newest || copy.value === null);
    const clock: Copy["clock"] = {};
    for (const [writer, count] of replaced.flatMap((copy) => Object.entries(copy.clock))) {
      clock[writer] = Math.max(clock[writer] ?? 0, count);
    }
    // A copy of ours that stays must not look like an ancestor of this one, so we go on under a new name.
    const ours = (copy: Copy) => Object.keys(copy.clock).filter((writer) => writer.startsWith(this.id));
    const taken = new Set(copies.filter((copy) => !replaced.includes(copy)).flatMap(ours));
    this.#writes += 1;
    const name = replaced.flatMap(ours).find((writer) => !taken.has(writer)) ?? `${this.id}.${this.#writes}`;
    clock[name] = this.#writes;
    this.apply({ [key]: { kind: "document", copies: [{ clock, at: this.after(copies.at(-1)), value }] } });
  }

  /** Removes every copy, or those whose value `goes`. */
  removeDocument(collection: string, id: string, goes: (value: unknown) => boolean = () => true): void {
    const copies = this.copies(keys.document(collection, id));
    this.putDocument(
      collection,
      id,
      null,
      copies.filter(({ value }) => value === null || goes(value)),
    );
  }
}
