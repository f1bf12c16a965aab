import {
  byTime,
  type Copy,
  type DraftEntry,
  type Entries,
  mergeEntry,
  newId,
  type Version,
} from "./entry.ts";
import { parseDocumentKey, parseDraftKey } from "./keys.ts";
import type { Writer } from "./writer.ts";

/** The collection of `Restoration`s. It is about this computer, so backups leave it out. */
export const RESTORES = "restores";

/** A draft or document of which the file held something new. Sides are code, or a document's digest. */
export interface Change {
  key: string;
  /** `added`: there was none here. `updated`: the file's was newer. `kept`: the one here was newer. */
  outcome: "added" | "updated" | "kept";
  here: string | null;
  file: string | null;
}

export interface Restoration {
  file: string;
  changes: Change[];
  /** The keys of all that grew without a change of code: checks, older versions, hints, ticks. */
  records: string[];
}

/** Tells apart the few copies of one document. */
function digest(value: unknown): string {
  const text = JSON.stringify(value);
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return `${text.length}.${hash >>> 0}`;
}

/** Under new ids: a later state of the same stretch of typing must not take an earlier one's place. */
function newInDraft(here: DraftEntry, file: DraftEntry): DraftEntry {
  const isNew = (known: { at: number; source: string | null }[]) => (item: (typeof known)[number]) =>
    !known.some(({ at, source }) => at === item.at && source === item.source);
  const renamed = <T>(item: T) => ({ ...item, id: newId() });
  return {
    kind: "draft",
    versions: file.versions.filter(isNew(here.versions)).map(renamed),
    checks: file.checks.filter(isNew(here.checks)).map(renamed),
  };
}

const live = (copies: Copy[]) => copies.filter((copy) => copy.value !== null);
const codeOf = (versions: Version[]) => versions.toSorted(byTime).at(-1)?.source ?? null;
const digestOf = (copies: Copy[]) =>
  copies.length > 0 ? digest(copies.toSorted(byTime).at(-1)?.value) : null;

/** With clocks of their own, so that they stand beside the copies here and replace none. */
function newInDocument(here: Copy[], file: Copy[]): Copy[] {
  const known = new Set(here.map((copy) => JSON.stringify(copy.value)));
  return live(file)
    .filter((copy) => !known.has(JSON.stringify(copy.value)))
    .map(({ at, value }) => ({ clock: { [newId()]: 1 }, at, value }));
}

/** Merges a file's entries into `work`, which must have all its documents loaded. The newer side is shown. */
export function restore(work: Writer, incoming: Entries, file: string): Restoration {
  const additions: Entries = {};
  const restoration: Restoration = { file, changes: [], records: [] };
  const note = (key: string, here: string | null, theirs: string | null, now: string | null) => {
    const outcome = now === here ? "kept" : here === null ? "added" : "updated";
    if (here === theirs || (theirs === null && outcome === "kept")) restoration.records.push(key);
    else restoration.changes.push({ key, outcome, here, file: theirs });
  };

  for (const [key, entry] of Object.entries(incoming)) {
    if (entry.kind === "draft") {
      const here = work.draft(key);
      const added = newInDraft(here, entry);
      if (added.versions.length + added.checks.length === 0) continue;
      additions[key] = added;
      note(key, codeOf(here.versions), codeOf(entry.versions), codeOf([...here.versions, ...added.versions]));
    } else if (entry.kind === "document") {
      const here = live(work.copies(key));
      const copies = newInDocument(here, entry.copies);
      if (copies.length === 0 || parseDocumentKey(key)?.collection === RESTORES) continue;
      additions[key] = { kind: "document", copies };
      note(key, digestOf(here), digestOf(live(entry.copies)), digestOf([...here, ...copies]));
    } else if (JSON.stringify(mergeEntry(work.entries[key], entry)) !== JSON.stringify(work.entries[key])) {
      additions[key] = entry;
      if (entry.kind === "count") restoration.records.push(key);
    }
  }
  if (Object.keys(additions).length > 0) work.apply(additions);
  return restoration;
}

/** Which side of a change is in use now, if either. */
export function sideInUse(work: Writer, change: Change): "here" | "file" | undefined {
  const now = digestOf(live(work.copies(change.key))) ?? codeOf(work.draft(change.key).versions);
  return now === change.file ? "file" : now === change.here ? "here" : undefined;
}

/** Puts one side in use, and keeps what was. This is undo and redo. A document that was added stays. */
export function chooseSide(work: Writer, change: Change, side: "here" | "file"): void {
  if (sideInUse(work, change) === side) return;
  const draft = parseDraftKey(change.key);
  if (draft) work.replace(draft.owner, draft.language, change[side], "restore");
  const document = parseDocumentKey(change.key);
  const copy = live(work.copies(change.key)).find(({ value }) => digest(value) === change[side]);
  if (document && copy) work.putDocument(document.collection, document.id, copy.value, [copy]);
}
