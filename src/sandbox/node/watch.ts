// What a guest in an endless loop cannot do for itself: notice that it has grown too big, or that its host is gone.
import { type ChildProcess, execFile, spawn } from "node:child_process";
import { readFile } from "node:fs/promises";
import type { Socket } from "node:net";
import { setTimeout as pause } from "node:timers/promises";
import { promisify } from "node:util";

/** In milliseconds. Only Linux can be asked without starting a program. */
const LOOK_EVERY = process.platform === "linux" ? 25 : 500;

async function outputOf(program: string, ...args: string[]): Promise<string> {
  return (await promisify(execFile)(program, args, { windowsHide: true })).stdout;
}

async function residentKilobytes(pid: number): Promise<number> {
  if (process.platform === "linux")
    return Number(/^VmRSS:\s*(\d+)/m.exec(await readFile(`/proc/${pid}/status`, "utf8"))?.[1]);
  if (process.platform !== "win32") return Number(await outputOf("ps", "-o", "rss=", "-p", String(pid)));
  // The last field, as in "51,204 K", with the separators of the user's language.
  const row = await outputOf("tasklist", "/fi", `pid eq ${pid}`, "/fo", "csv", "/nh");
  return Number(/"([^"]*)"\s*$/.exec(row)?.[1]?.replace(/\D/g, ""));
}

/** Calls `onExcess` if the child ever holds more than `mostBytes`. Node's own limit leaves out typed arrays. */
export async function watchMemory(
  child: ChildProcess,
  mostBytes: number,
  onExcess: () => void,
): Promise<void> {
  const { pid } = child;
  const running = () => child.exitCode === null && child.signalCode === null;
  while (pid && running()) {
    await pause(LOOK_EVERY, undefined, { ref: false });
    const kilobytes = await residentKilobytes(pid).catch(() => 0);
    if (running() && kilobytes * 1024 > mostBytes) return onExcess();
  }
}

const tethered = new Set<number>();
let shellInput: Socket | undefined;

/** A shell that keeps the last line that it is sent, and kills those processes when its input closes. */
function startShell(): Socket | undefined {
  const shell = spawn("/bin/sh", ["-c", "while read line; do last=$line; done; kill -9 $last"], {
    stdio: ["pipe", "ignore", "ignore"],
  });
  const forget = () => {
    shellInput = undefined;
  };
  shell.on("error", forget).on("exit", forget).unref();
  return (shell.stdin as Socket | undefined)?.on("error", () => {}).unref();
}

function tellShell(): void {
  shellInput ??= startShell();
  shellInput?.write(`${[...tethered].join(" ")}\n`);
}

/** Ends the child when this process ends, even by SIGKILL. On Windows, Node's children end with it anyway. */
export function tether(child: ChildProcess): void {
  const { pid } = child;
  if (process.platform === "win32" || !pid) return;
  tethered.add(pid);
  tellShell();
  child.on("exit", () => {
    tethered.delete(pid);
    tellShell();
  });
}
