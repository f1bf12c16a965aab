import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { BUILT_IN_ROOT } from "../../../src/course/folders.ts";
import { slowDown } from "./slow.ts";

/** Node in the checkout. With `slow`, it and its children get a quarter of the time. */
export function startNode(args: string[], slow: boolean) {
  const child = spawn(process.execPath, args, {
    cwd: BUILT_IN_ROOT,
    detached: slow,
    stdio: ["ignore", "pipe", "ignore"],
  });
  const pid = child.pid ?? Number.NaN;
  const speedUp = slow ? slowDown(pid) : () => {};
  const ended = Promise.all([text(child.stdout), once(child, "exit")])
    .then(([output, [status]]) => ({ output, status }))
    .finally(speedUp);
  return { pid, ended };
}
