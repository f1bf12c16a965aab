import { useLayoutEffect, useState } from "preact/hooks";
import type { Language } from "../../languages/language.ts";
import type { Reason } from "../../progress/entry.ts";
import type { Owner } from "../../progress/keys.ts";
import { type HistoryItem, type SavedDocument, Work } from "../../progress/work.ts";
import { pageStore } from "./page-store.ts";
import type { Preferences } from "./preferences.ts";
import type { Store } from "./store.ts";

const NO_WORK = new Work();

/**
 * Renders again when `watch` gives another value. There is no store on the server, nor in the first render,
 * which must match the server's.
 */
export function useStore(watch: (store: Store) => unknown = () => ({})): Store | undefined {
  const [state, setState] = useState<{ store: Store }>();
  const [latest] = useState({ watch, seen: undefined as unknown });
  latest.watch = watch;
  if (state) latest.seen = watch(state.store);
  useLayoutEffect(() => {
    const store = pageStore();
    setState({ store });
    return store.subscribe(() => {
      if (latest.watch(store) !== latest.seen) setState({ store });
    });
  }, []);
  return state?.store;
}

/** Something small read from the work, kept up to date: `useWork((work) => work.exercise(id))`. */
export function useWork<T>(read: (work: Work, ready: boolean) => T): T {
  const from = (store?: Store) => read(store?.work ?? NO_WORK, store?.isLoaded() ?? false);
  return from(useStore((store) => JSON.stringify(from(store))));
}

export interface Draft {
  /** False until saved work has been read; `source` is the starter until then. */
  ready: boolean;
  /** Also changes when another tab types, or a backup is restored. */
  source: string;
  edited: boolean;
  /** Call on every keystroke: it is cheap, and safe once it returns. */
  edit(source: string): void;
  /** For an opened file (with its name), a fix, or a version from the history. */
  replace(source: string, reason: Reason, note?: string): void;
  reset(): void;
  /** Newest first. */
  history(): (HistoryItem & { source: string })[];
}

export function useDraft(owner: Owner, language: Language, starter: string): Draft {
  const { saved, ready } = useWork((work, ready) => ({ saved: work.source(owner, language), ready }));
  const stored = (source: string) => (source === starter ? null : source);
  return {
    ready,
    source: saved ?? starter,
    edited: saved !== undefined,
    edit: (source) => pageStore().work.edit(owner, language, stored(source)),
    replace: (source, reason, note) =>
      pageStore().work.replace(owner, language, stored(source), reason, note),
    reset: () => pageStore().work.replace(owner, language, null, "reset"),
    history: () =>
      pageStore()
        .work.history(owner, language)
        .map((item) => ({ ...item, source: item.source ?? starter })),
  };
}

export function usePreferences(): Preferences {
  return useStore((store) => JSON.stringify(store.preferences))?.preferences ?? {};
}

export interface Collection<T> {
  ready: boolean;
  /** Newest first. A backup may have brought them, so check a value's shape before trusting it. */
  documents: SavedDocument<T>[];
  get(id: string): T | undefined;
  put(id: string, value: T): void;
  remove(id: string): void;
}

/** `name` has no slash. Each `put` writes a whole document, so keep big things as many small ones. */
export function useCollection<T>(name: string): Collection<T> {
  const store = useStore();
  useLayoutEffect(() => void pageStore().load(name), [name]);
  return {
    ready: store?.isLoaded(name) ?? false,
    documents: store?.work.documents<T>(name) ?? [],
    get: (id) => store?.work.document<T>(name, id)?.value,
    put: (id, value) => pageStore().work.putDocument(name, id, value),
    remove: (id) => pageStore().work.removeDocument(name, id),
  };
}
