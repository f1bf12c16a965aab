import { buildsOn, type Entries, mergeInto } from "../../progress/entry.ts";
import { isNotebook } from "../../progress/notebook/notebook.ts";
import { withPart } from "../../progress/notebook/part.ts";
import type { StorageBackend } from "./backend.ts";
import type { Journal } from "./journal.ts";

/** A journal's entries, with each part of a notebook made whole from the copy that it was a change to. */
export async function wholeEntries(journal: Journal, backend: StorageBackend): Promise<Entries> {
  const { profile, entries, parts } = journal;
  if (!profile || !parts) return entries;
  const known = mergeInto((await backend.read(profile, Object.keys(parts))).entries, entries);
  const whole = { ...entries };
  for (const [key, entry] of Object.entries(parts)) {
    const stored = known[key];
    const live = stored?.kind === "document" ? stored.copies.filter(({ value }) => isNotebook(value)) : [];
    for (const copy of entry.kind === "document" ? entry.copies : []) {
      // If another tab has written over that copy, the part goes into theirs, and both versions stay.
      const base = (live.find((each) => buildsOn(copy, each)) ?? live.at(-1))?.value;
      const value = isNotebook(base) && isNotebook(copy.value) ? withPart(base, copy.value) : copy.value;
      mergeInto(whole, { [key]: { kind: "document", copies: [{ ...copy, value }] } });
    }
  }
  return whole;
}
