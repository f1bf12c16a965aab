import { readFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import type { Browser, Page } from "playwright-core";
import { builtSite } from "../support/build.ts";
import { assignmentOf, handInOf, program } from "../support/class.ts";
import { launchBrowser } from "../support/launch.ts";
import { serveFolder } from "../support/server.ts";

const SIZE = 300;
const assignment = assignmentOf({ compute_location: 1, make_grid: 1, get_ttt_winner: 1, check_and_clear: 1 });

const isDamaged = (student: number) => student % 50 === 3;
const ENDLESS = {
  py: "def compute_location(row, col):\n    while True:\n        pass\n",
  ts: "function compute_location() { for (;;); }\n",
};

/** Two in three write Python. In every 50 there is one endless loop, one damaged file and many wrong answers. */
function fileOf(student: number): Uint8Array {
  const ending = student % 3 === 2 ? "ts" : "py";
  const work = assignment.exercises.map(({ id }, i) => {
    const { language, source } = program(
      `${id}/${(student + i) % 5 === 0 ? "starter" : "solution"}.${ending}`,
    );
    const own = `${ending === "py" ? "#" : "//"} ${student}\n`;
    return [id, { language, source: own + (student % 50 === 1 && i === 0 ? ENDLESS[ending] : source) }];
  });
  const text = handInOf(assignment, `Student ${student}`, Object.fromEntries(work));
  return strToU8(isDamaged(student) ? text.slice(0, 400) : text);
}

/** In MB: the page's heap after a collection, and all the browser's processes with shared pages split among them. */
async function memory(browser: Browser, page: Page): Promise<[heap: number, whole: number]> {
  const [own, whole] = await Promise.all([
    page.context().newCDPSession(page),
    browser.newBrowserCDPSession(),
  ]);
  await own.send("HeapProfiler.collectGarbage");
  const { usedSize } = await own.send("Runtime.getHeapUsage");
  let kilobytes = 0;
  for (const { id } of (await whole.send("SystemInfo.getProcessInfo")).processInfo) {
    try {
      kilobytes += Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${id}/smaps_rollup`, "utf8"))?.[1] ?? 0);
    } catch {
      // It has just ended, or this is not Linux.
    }
  }
  await Promise.all([own.detach(), whole.detach()]);
  return [usedSize / 1e6, kilobytes / 1e3];
}

export default async function (): Promise<void> {
  const students = Array.from({ length: SIZE }, (_, i) => i);
  const sound = students.filter((student) => !isDamaged(student)).length;
  const zip = zipSync(
    Object.fromEntries(students.map((student) => [`${student}.hand-in.json`, fileOf(student)])),
  );
  const file = (name: string, content: string | Uint8Array) => ({
    name,
    mimeType: "text/plain",
    buffer: Buffer.from(content),
  });
  const server = await serveFolder(await builtSite());
  const browser = await launchBrowser({ whole: true });
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(3_600_000);
    await page.goto(`${server.url}teach/mark/index.html`);
    await page
      .getByLabel("Open an assignment or gradebook")
      .setInputFiles(file("a.json", JSON.stringify(assignment)));
    const freeze = await page.evaluateHandle(() => {
      const seen = { longest: 0 };
      new PerformanceObserver((tasks) => {
        seen.longest = Math.max(seen.longest, ...tasks.getEntries().map(({ duration }) => duration));
      }).observe({ type: "longtask" });
      return seen;
    });

    const began = performance.now();
    await page.getByLabel("Choose files or a zip").setInputFiles(file("class.zip", zip));
    const rows: string[] = [];
    for (const share of [0.2, 0.4, 0.6, 0.8, 1]) {
      const count = Math.ceil(sound * share);
      await page.waitForFunction(
        (count) =>
          [...document.querySelectorAll(".marks .total")].filter(({ textContent }) => textContent !== "–")
            .length >= count,
        count,
        { polling: 250 },
      );
      const seconds = (performance.now() - began) / 1000;
      const [heap, whole] = await memory(browser, page);
      const longest = await freeze.evaluate(({ longest }) => longest);
      rows.push(
        `| ${count} | ${seconds.toFixed(0)} s | ${longest < 50 ? "under 50" : longest.toFixed(0)} ms | ${heap.toFixed(1)} MB | ${whole.toFixed(0)} MB |`,
      );
    }
    const named = await page.locator(".problems li").count();
    if (named !== SIZE - sound)
      throw new Error(`${SIZE - sound} files were damaged, and ${named} were named.`);
    console.log(
      `A class of ${SIZE} with four exercises each, marked in the page. Damaged files named: ${named}.\n`,
    );
    console.log("| students marked | time | longest freeze so far | page's heap | whole browser |");
    console.log(["| --- | --- | --- | --- | --- |", ...rows].join("\n"));
  } finally {
    await browser.close();
    await server.close();
  }
}
