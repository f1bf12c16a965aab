import type { GuestKind } from "../guest-kind.ts";

/** The modules that the snapshot lacks. Python starts without them, and they follow. */
export const LIBRARY_PART = "python-library";

/** Bytes in base64: gzipped, but for the library, which is a zip already. */
export const BINARY_PARTS = ["python-wasm", "python-snapshot", LIBRARY_PART];

/** The files that each guest starts from. From `file://` a page can load nothing but classic scripts, so each is one. */
export const PARTS = {
  python: ["python", "python-wasm", "python-snapshot"],
  "python-tests": ["python-tests", "python-wasm", "python-snapshot"],
  typescript: ["typescript"],
} as const satisfies Record<GuestKind, readonly string[]>;

/** The frame's own script. */
export const FRAME_PART = "frame";

/** The event by which a part's script hands its text to whoever added it to the page. */
export const PART_EVENT = "boardwork-part";

/** What stands round a part's text in its script. */
export const PART_SCRIPT = {
  start: `document.currentScript.dispatchEvent(new CustomEvent("${PART_EVENT}",{detail:"`,
  end: '"}))',
};

/** What the frame gives `unpack.ts`. The answer is the bytes, or the text of an error. */
export interface Packed {
  content: string | Blob;
  gzipped: boolean;
}

export type ToFrame =
  | { part: string; content: string | Blob }
  /** Comes with the port on which the worker will talk to the page. */
  | { spawn: number; kind: GuestKind }
  | { kill: number }
  | { ping: true };

/** `detail` is the browser's own error. Without one, it would not start the worker. */
export type FromFrame = { pong: true } | { died: number; detail?: string };
