import { t } from "../../text/translate.ts";
import type { GuestKind } from "../guest-kind.ts";
import { createSandbox } from "../host/create.ts";
import type { Connection, Death, Listener } from "../protocol.ts";
import type { Sandbox } from "../sandbox.ts";
import { loadPart, runPart } from "./load-part.ts";
import { FRAME_PART, type FromFrame, LIBRARY_PART, PARTS, type ToFrame } from "./parts.ts";

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' 'wasm-unsafe-eval'; worker-src blob:";
/** Counted in pings rather than in time, since a hidden tab's timers are slowed. */
const SILENT_PINGS = 8;
const PING_EVERY = 1_000;

/** A frame with no origin and no network, in which workers are made. Once it falls silent, it is given up. */
class Frame {
  alive = true;
  readonly #assetsUrl: string;
  readonly #element = document.createElement("iframe");
  readonly #channel = new MessageChannel();
  readonly #listeners = new Map<number, Listener>();
  readonly #sent = new Set<string>();
  /** Those who wait to hear that the frame is still there. */
  readonly #doubters: (() => void)[] = [];
  #library: Promise<void> | undefined;
  #pulse: ReturnType<typeof setInterval> | undefined;
  #unanswered = 0;
  #last = 0;

  constructor(assetsUrl: string) {
    this.#assetsUrl = assetsUrl;
    this.#channel.port1.onmessage = ({ data }: MessageEvent<FromFrame>) => {
      this.#unanswered = 0;
      for (const reassure of this.#doubters.splice(0)) reassure();
      if (!("died" in data)) return;
      const detail = data.detail ?? t("the browser would not start a worker", {}, "why a runtime stopped");
      this.#listeners.get(data.died)?.onDeath("fault", detail);
    };
    runPart(assetsUrl, FRAME_PART).then(
      (script) => this.alive && this.#open(script),
      (error: Error) => this.close("fault", error.message),
    );
  }

  #open(script: string): void {
    const element = this.#element;
    element.hidden = true;
    element.title = t("Where your code runs");
    element.setAttribute("sandbox", "allow-scripts");
    element.srcdoc = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${script}</script>`;
    const connect = () => {
      element.contentWindow?.postMessage(null, "*", [this.#channel.port2]);
      this.#pulse = setInterval(() => {
        // A worker that runs out of memory takes the frame's whole process with it.
        if (this.#unanswered++ >= SILENT_PINGS)
          this.close("silence", t("the browser ended it", {}, "why a runtime stopped"));
        else this.#post({ ping: true });
      }, PING_EVERY);
    };
    element.addEventListener("load", connect, { once: true });
    document.body.append(element);
  }

  #post(message: ToFrame, transfer: Transferable[] = []): void {
    this.#channel.port1.postMessage(message, transfer);
  }

  /** Guests can run much without it, so a failure ends none of them. */
  #sendLibrary(): Promise<void> {
    this.#library ??= loadPart(this.#assetsUrl, LIBRARY_PART).then(
      (content) => this.#post({ part: LIBRARY_PART, content }),
      () => {
        this.#library = undefined;
        throw new Error(t("Part of Python's library did not load. Check the connection, and try again."));
      },
    );
    return this.#library;
  }

  connect(kind: GuestKind, listener: Listener): Connection {
    const id = ++this.#last;
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }: MessageEvent<string[]>) => {
      for (const text of data) listener.onMessage(JSON.parse(text));
    };
    this.#listeners.set(id, listener);
    this.#post({ spawn: id, kind }, [port2]);
    for (const part of PARTS[kind].filter((each) => !this.#sent.has(each))) {
      this.#sent.add(part);
      loadPart(this.#assetsUrl, part).then(
        (content) => this.#post({ part, content }),
        (error: Error) => this.close("fault", error.message),
      );
    }
    return {
      send: (message) => port1.postMessage(JSON.stringify(message)),
      confirm: () =>
        new Promise((resolve) => {
          this.#doubters.push(resolve);
          this.#post({ ping: true });
        }),
      ...(kind !== "typescript" && { sendLibrary: () => this.#sendLibrary() }),
      kill: () => {
        port1.close();
        this.#listeners.delete(id);
        this.#post({ kill: id });
      },
    };
  }

  close(cause: Death, detail?: string): void {
    this.alive = false;
    clearInterval(this.#pulse);
    this.#element.remove();
    for (const listener of [...this.#listeners.values()]) listener.onDeath(cause, detail);
    this.#channel.port1.close();
  }
}

/** `assetsUrl` is the folder that `writeSandboxAssets` filled, ending in `/`. */
export function createBrowserSandbox(assetsUrl: string): Sandbox {
  let frame: Frame | undefined;
  return createSandbox(
    (kind, listener) => {
      if (!frame?.alive) frame = new Frame(assetsUrl);
      return frame.connect(kind, listener);
    },
    () => frame?.close("fault"),
  );
}
