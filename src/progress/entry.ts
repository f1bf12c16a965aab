/**
 * Saved work is a map from keys to entries. Merging two entries gives the same result in any order and any
 * number of times, so tabs can write at once, and a write that may or may not have landed can be sent again.
 */

export const REASONS = ["edit", "reset", "file", "fix", "history", "restore"] as const;
export type Reason = (typeof REASONS)[number];

/** What a restore brought names the files that held it. It is out of sight while all of those are undone. */
export interface Restorable {
  /** The files' digests. Absent on what was made here. */
  from?: string[];
}

export interface Version extends Restorable {
  id: string;
  /** Rises while one stretch of typing goes on. Milliseconds since 1970, as are all times here. */
  at: number;
  /** `null` stands for the starter, whatever the course now says that is. */
  source: string | null;
  reason: Reason;
  /** The name of the file that it came from. */
  note?: string;
}

export interface Check extends Restorable {
  id: string;
  at: number;
  source: string;
  status: "passed" | "failed";
  score: number;
  suiteHash: string;
}

/** The code of one exercise or cell in one language. Both lists are oldest first. */
export interface DraftEntry {
  kind: "draft";
  versions: Version[];
  checks: Check[];
}

/** Something that only rises, such as the number of hints seen. */
export interface CountEntry {
  kind: "count";
  /** The largest of all. */
  value: number;
  /** Once a restore has raised it: what was reached here, and what each file held, by its digest. */
  parts?: { own: number; files: Record<string, number> };
}

/** Something of which only the latest value matters. */
export interface SettingEntry {
  kind: "setting";
  at: number;
  value: unknown;
}

export interface Copy extends Restorable {
  /** For each writer, its last write that this copy builds on. */
  clock: Record<string, number>;
  at: number;
  /** `null` once removed. */
  value: unknown;
}

/** Copies that were written without knowing of each other are all kept, oldest first. */
export interface DocumentEntry {
  kind: "document";
  copies: Copy[];
}

export type Entry = DraftEntry | CountEntry | SettingEntry | DocumentEntry;
export type Entries = Record<string, Entry>;

const compareText = (a: string, b: string) => (a < b ? -1 : a > b ? 1 : 0);
/** Oldest first, and the same in every tab when two times are equal. */
export const byTime = (a: { at: number }, b: { at: number }) =>
  a.at - b.at || compareText(JSON.stringify(a), JSON.stringify(b));

/** Two records of one thing, which may have come in different files. */
function fromBoth<T extends Restorable>(one: T, other: T): T {
  return one.from && other.from ? { ...one, from: [...new Set([...one.from, ...other.from])].sort() } : one;
}

function unite<T extends Restorable & { id: string; at: number }>(a: T[], b: T[]): T[] {
  const latest = new Map<string, T>();
  for (const item of [...a, ...b]) {
    const known = latest.get(item.id);
    if (!known) latest.set(item.id, item);
    else latest.set(item.id, byTime(item, known) > 0 ? fromBoth(item, known) : fromBoth(known, item));
  }
  return [...latest.values()].sort(byTime);
}

export const buildsOn = (later: Copy, earlier: Copy) =>
  Object.entries(earlier.clock).every(([writer, count]) => (later.clock[writer] ?? 0) >= count);

function uniteCopies(a: Copy[], b: Copy[]): Copy[] {
  let kept: Copy[] = [];
  for (const copy of [...a, ...b]) {
    if (kept.some((other) => buildsOn(other, copy))) {
      kept = kept.map((other) => (buildsOn(copy, other) ? fromBoth(other, copy) : other));
    } else kept = [...kept.filter((other) => !buildsOn(copy, other)), copy];
  }
  return kept.sort(byTime);
}

/** How far a count got here, without any restore. */
export const ownCount = (entry: CountEntry) => entry.parts?.own ?? entry.value;

function uniteCounts(a: CountEntry, b: CountEntry): CountEntry {
  const value = Math.max(a.value, b.value);
  if (!a.parts && !b.parts) return { kind: "count", value };
  const held = [a, b].flatMap(({ parts }) => Object.entries(parts?.files ?? {}));
  const files = Object.fromEntries(held.sort((x, y) => compareText(x[0], y[0]) || x[1] - y[1]));
  return { kind: "count", value, parts: { own: Math.max(ownCount(a), ownCount(b)), files } };
}

export function mergeEntry(a: Entry | undefined, b: Entry): Entry {
  if (a?.kind === "draft" && b.kind === "draft") {
    return { kind: "draft", versions: unite(a.versions, b.versions), checks: unite(a.checks, b.checks) };
  }
  if (a?.kind === "document" && b.kind === "document") {
    return { kind: "document", copies: uniteCopies(a.copies, b.copies) };
  }
  if (a?.kind === "count" && b.kind === "count") return uniteCounts(a, b);
  if (a?.kind === "setting" && b.kind === "setting") return byTime(a, b) > 0 ? a : b;
  return b;
}

/** Merges `from` into `into`, in place. */
export function mergeInto(into: Entries, from: Entries): Entries {
  for (const [key, entry] of Object.entries(from)) into[key] = mergeEntry(into[key], entry);
  return into;
}

export function newId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");
}
