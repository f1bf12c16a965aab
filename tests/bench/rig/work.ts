import { readFileSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import type { Browser, Page } from "playwright-core";

/** Processor time in ms, which another program on the machine disturbs less than it does the clock. */
export interface Work {
  /** Of all the browser's processes: drawing, storage and workers too. */
  browser: number;
  /** Of the page's own thread, which is what a typist waits for. */
  page: number;
}

async function processesOf(browser: Browser) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  await session.detach();
  return processInfo;
}

const browserOf = (page: Page) => page.context().browser() as Browser;

export async function workOf(page: Page, action: () => Promise<unknown>): Promise<Work> {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const thread = async () =>
    (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration")
      ?.value ?? 0;
  const before = new Map((await processesOf(browserOf(page))).map(({ id, cpuTime }) => [id, cpuTime]));
  const began = await thread();
  await action();
  const own = (await thread()) - began;
  const all = (await processesOf(browserOf(page))).map(({ id, cpuTime }) => cpuTime - (before.get(id) ?? 0));
  await session.detach();
  return { browser: 1000 * all.reduce((a, b) => a + b), page: 1000 * own };
}

/** Resolves once the database has all that was written, and the page has drawn it. */
export async function stored(page: Page): Promise<void> {
  await page.waitForFunction(
    () => !Object.keys(localStorage).some((key) => key.includes(":journal:")),
    null,
    {
      polling: 100,
    },
  );
  await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))));
}

/** Ten keys a second at most, and never two in a frame, so that no keystroke's work is folded into another's. */
export async function typeSteadily(page: Page, text: string): Promise<void> {
  for (const key of text) {
    await page.keyboard.type(key);
    await Promise.all([pause(100), page.evaluate(() => new Promise(requestAnimationFrame))]);
  }
}

/** The most memory that all the browser's processes hold during `action`, in MB of proportional set size. Linux only. */
export async function peakMemory(page: Page, action: () => Promise<unknown>): Promise<number> {
  const processes = await processesOf(browserOf(page));
  const sizeOf = (id: number) => {
    try {
      return Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${id}/smaps_rollup`, "utf8"))?.[1] ?? 0) / 1024;
    } catch {
      return 0; // It has just ended.
    }
  };
  const now = () => processes.reduce((sum, { id }) => sum + sizeOf(id), 0);
  let peak = 0;
  const watch = setInterval(() => {
    peak = Math.max(peak, now());
  }, 250);
  await action().finally(() => clearInterval(watch));
  return Math.max(peak, now());
}
