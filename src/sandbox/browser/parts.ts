import type { Language } from "../../languages/language.ts";

/** The files of each language. From `file://` a page can load nothing but classic scripts, so each is one. */
export const PARTS = {
  python: ["python-snapshot", "python-wasm", "python-library", "python"],
  typescript: ["typescript"],
} as const satisfies Record<Language, readonly string[]>;

/** The frame's own script. */
export const FRAME_PART = "frame";

/** The event by which a part's script hands its text to whoever added it to the page. */
export const PART_EVENT = "boardwork-part";

export type ToFrame =
  /** A language's script, or for Python's other parts, gzipped bytes in base64. */
  | { part: string; text: string }
  /** Comes with the port on which the worker will talk to the page. */
  | { spawn: number; language: Language }
  | { kill: number }
  | { ping: true };

export type FromFrame = { pong: true } | { died: number; detail: string };
