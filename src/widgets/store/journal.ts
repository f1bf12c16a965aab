import type { Entries } from "../../progress/entry.ts";
import { isRecord, isSound } from "../../progress/sound.ts";

/**
 * The database answers later, and a closing tab does not wait. So each change is first put in localStorage,
 * which answers at once, and stays there until the database has it.
 */
export interface Journal {
  /** Absent when written before the profile was known. */
  profile?: string;
  entries: Entries;
  /** Copies of notebooks, each with only the cells that differ from the copy that it builds on. */
  parts?: Entries;
}

export interface FoundJournal {
  key: string;
  text: string;
  /** Absent when the text is damaged. */
  journal?: Journal;
}

const prefix = (course: string) => `boardwork:${course}:journal:`;
const damagedPrefix = (course: string) => `boardwork:${course}:damaged:`;

/** Whether it is now safe there. */
export function writeJournal(course: string, tab: string, journal: Journal): boolean {
  try {
    if (!journal.parts && Object.keys(journal.entries).length === 0)
      localStorage.removeItem(prefix(course) + tab);
    else localStorage.setItem(prefix(course) + tab, JSON.stringify({ version: 1, ...journal }));
    return true;
  } catch {
    return false;
  }
}

const areEntries = (value: unknown): value is Entries =>
  isRecord(value) && Object.entries(value).every(([key, entry]) => isSound(key, entry));

function parse(text: string): Journal | undefined {
  try {
    const { version, profile, entries, parts } = JSON.parse(text);
    const sound = areEntries(entries) && areEntries(parts ?? {});
    return version === 1 && sound ? { profile, entries, parts } : undefined;
  } catch {
    return undefined;
  }
}

function stored(start: string): [string, string][] {
  try {
    return Object.entries<string>(localStorage).filter(([key]) => key.startsWith(start));
  } catch {
    return [];
  }
}

export function findJournals(course: string): FoundJournal[] {
  return stored(prefix(course)).map(([key, text]) => ({ key, text, journal: parse(text) }));
}

/** Leaves it if its tab is alive and has written more since. */
export function dropJournal({ key, text }: FoundJournal): void {
  if (localStorage.getItem(key) === text) localStorage.removeItem(key);
}

export function setJournalAside(course: string, found: FoundJournal): void {
  try {
    localStorage.setItem(found.key.replace(prefix(course), damagedPrefix(course)), found.text);
    dropJournal(found);
  } catch {
    // With no room to move it, it stays where it is.
  }
}

export function damagedJournals(course: string): Record<string, string> {
  const unmoved = stored(prefix(course)).filter(([, text]) => !parse(text));
  return Object.fromEntries([...stored(damagedPrefix(course)), ...unmoved]);
}

/** Removes the profile's journals, and any that are nobody's. */
export function forgetJournals(course: string, profile?: string): void {
  for (const found of findJournals(course))
    if ((found.journal?.profile ?? profile) === profile) dropJournal(found);
  for (const [key] of stored(damagedPrefix(course))) localStorage.removeItem(key);
}
