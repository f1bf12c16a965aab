import { mkdirSync, readFileSync, rmSync, statSync, utimes, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as pause } from "node:timers/promises";

/** A holder touches its lock as it works, since after a restart another process may have its number. */
const TOUCH_EVERY = 5_000;
const SILENT_AFTER = 60_000;

function isAbandoned(file: string): boolean {
  try {
    if (Date.now() - statSync(file).mtimeMs > SILENT_AFTER) return true;
    const holder = Number(readFileSync(file, "utf8"));
    // Signal 0 only asks whether the process is there.
    if (holder > 0) process.kill(holder, 0);
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ESRCH";
  }
}

/** Does `work` while no other process holds the lock in `file`. */
export async function withLock<T>(file: string, work: () => Promise<T>): Promise<T> {
  mkdirSync(dirname(file), { recursive: true });
  for (;;) {
    try {
      writeFileSync(file, String(process.pid), { flag: "wx" });
      break;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
      if (isAbandoned(file)) rmSync(file, { force: true });
      else await pause(200);
    }
  }
  const touching = setInterval(() => utimes(file, new Date(), new Date(), () => {}), TOUCH_EVERY);
  try {
    return await work();
  } finally {
    clearInterval(touching);
    rmSync(file, { force: true });
  }
}
