import type { Entries } from "../../progress/entry.ts";

interface Profile {
  id: string;
  /** Empty until someone names it. */
  name: string;
}

export interface Profiles {
  current: string;
  all: Profile[];
  /** Ids whose work must not come back from a tab or a journal that was left behind. */
  removed?: string[];
}

export type ProfileChange =
  | { action: "add"; name: string }
  | { action: "rename"; id: string; name: string }
  | { action: "use"; id: string }
  /** If it is in use, `next` takes its place, or else a new one. */
  | { action: "remove"; id: string; next?: string };

export interface Reading {
  entries: Entries;
  /** What could not be read, as it was found. */
  damaged: Record<string, unknown>;
}

/** What another tab did. */
export type News = { profile: string; keys: string[] } | { profiles: Profiles };

/** Where a course's work is kept: the database itself, or the frame that stands before it on `file://`. */
export interface StorageBackend {
  profiles(change?: ProfileChange): Promise<Profiles>;
  /** All entries whose keys start with one of `prefixes`. */
  read(profile: string, prefixes: string[]): Promise<Reading>;
  /** Merges the entries in, all or none. Work of a profile that was removed is dropped. */
  write(profile: string, entries: Entries): Promise<void>;
  /** Asks the browser not to clear the work when space runs short. */
  persist(ask: boolean): Promise<boolean>;
}
