import { type ChildProcess, spawn } from "node:child_process";
import type { Socket } from "node:net";
import { createInterface } from "node:readline";
import { t } from "../../text/translate.ts";
import { guestFiles } from "../guest-files.ts";
import type { GuestKind } from "../guest-kind.ts";
import { createSandbox } from "../host/create.ts";
import { LIMITS } from "../limits.ts";
import type { Connection, FromGuest, Listener } from "../protocol.ts";
import type { Sandbox } from "../sandbox.ts";
import { headStartOf } from "./head-start.ts";
import { tether, watchMemory } from "./watch.ts";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
/** Room for a full heap, and for Node itself. */
const MOST_RESIDENT = 1.5 * LIMITS.memoryBytes;
const children = new Set<ChildProcess>();

// A child in an endless loop would never notice that we are gone.
function killAll(): void {
  for (const child of children) child.kill("SIGKILL");
}

function onSignal(signal: NodeJS.Signals): void {
  killAll();
  watchExit("off");
  if (process.listenerCount(signal) === 0) process.kill(process.pid, signal);
}

function watchExit(switched: "on" | "off"): void {
  process[switched]("exit", killAll);
  for (const signal of SIGNALS) process[switched](signal, onSignal);
}

/** An idle child does not keep a finished command running. A job's does, until its answer comes. */
function hold(child: ChildProcess, held: boolean): void {
  for (const handle of [child, ...(child.stdio as unknown as Socket[])]) handle[held ? "ref" : "unref"]();
}

async function start(kind: GuestKind, listener: Listener): Promise<ChildProcess> {
  const { child: entry, script, python } = await guestFiles(kind);
  const { flags: quicker, code = "" } = await headStartOf(script);
  const files = [
    entry,
    script,
    code,
    ...(python ? [python.wasm, python.standardLibrary, python.snapshot] : []),
  ];
  const flags = [
    ...quicker,
    "--permission",
    ...files.filter(Boolean).map((file) => `--allow-fs-read=${file}`),
    `--max-old-space-size=${LIMITS.memoryBytes / 2 ** 20}`,
    "--no-warnings",
  ];
  // The permission model leaves the environment readable, so there is none.
  const child = spawn(process.execPath, [...flags, ...files], { env: { TZ: "UTC" }, windowsHide: true });
  if (children.size === 0) watchExit("on");
  children.add(child);
  tether(child);
  // Python's memory has a cap of its own.
  if (kind !== "python") void watchMemory(child, MOST_RESIDENT, () => listener.onDeath("memory"));
  let complaints = "";
  child.stderr.on("data", (chunk) => {
    complaints = (complaints + chunk).slice(0, 10_000);
  });
  child.stdin.on("error", () => {});
  child.on("error", (error) => listener.onDeath("fault", error.message));
  child.on("close", (code, signal) => {
    children.delete(child);
    if (children.size === 0) watchExit("off");
    listener.onDeath(
      /out of memory|invalid size|invalid array length/i.test(complaints) ? "memory" : "fault",
      complaints.trim() ||
        (signal
          ? t("it was ended by {signal}", { signal }, "why a runtime stopped")
          : t("it ended with status {code}", { code: String(code) }, "why a runtime stopped")),
    );
  });
  createInterface({ input: child.stdout }).on("line", (line) => {
    let message: FromGuest;
    try {
      message = JSON.parse(line);
    } catch {
      return; // The last line of a child that was ended while it wrote.
    }
    if (message.event === "ready" || message.event === "done") hold(child, false);
    listener.onMessage(message);
  });
  return child;
}

function connect(kind: GuestKind, listener: Listener): Connection {
  const starting = start(kind, listener);
  starting.catch((error: Error) => listener.onDeath("fault", error.message));
  const withChild = (action: (child: ChildProcess) => void) => void starting.then(action, () => {});
  return {
    send: (message) =>
      withChild((child) => {
        hold(child, true);
        child.stdin?.write(`${JSON.stringify(message)}\n`);
      }),
    kill: () => withChild((child) => child.kill("SIGKILL")),
  };
}

/** Each guest is a Node process that may read its own files, and nothing else: no network, no environment. */
export function createNodeSandbox(): Sandbox {
  return createSandbox(connect);
}
