import { fingerprint } from "../../grading/fingerprint.ts";
import type { Entry } from "../../progress/entry.ts";

/** The least of an entry that can be sent by itself: a version, a check, a copy, a count or a setting. */
export interface Piece {
  /** An entry that holds this piece alone. */
  entry: Entry;
  hash: string;
  /** As JSON, in UTF-8. */
  bytes: number;
}

// Entries and their items are never changed in place, and this runs after every keystroke.
const known = new WeakMap<object, Piece>();

function piece(item: object, entry: Entry): Piece {
  return known.getOrInsertComputed(item, () => {
    const text = JSON.stringify(entry);
    return { entry, hash: fingerprint(text), bytes: new TextEncoder().encode(text).length };
  });
}

/** Merged in any order, they give the entry again. */
export function piecesOf(entry: Entry): Piece[] {
  if (entry.kind === "document")
    return entry.copies.map((copy) => piece(copy, { kind: "document", copies: [copy] }));
  if (entry.kind !== "draft") return [piece(entry, entry)];
  return [
    ...entry.versions.map((version) => piece(version, { kind: "draft", versions: [version], checks: [] })),
    ...entry.checks.map((check) => piece(check, { kind: "draft", versions: [], checks: [check] })),
  ];
}
