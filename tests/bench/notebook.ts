import { setTimeout as pause } from "node:timers/promises";
import type { Page } from "playwright-core";
import { medians, printHead, printRatio, timed } from "./rig/measure.ts";
import { type Visitor, withStage } from "./rig/stage.ts";
import { stored, typeSteadily, workOf } from "./rig/work.ts";

const FEW = 20;
const TYPED = "total = total + len(str(total)) * 2  # and a few words more";
/** Longer than the editor's pause before it looks for problems. */
const SETTLE = 1000;

/** With `text`, every fifth cell is Markdown. */
function notebookOf(size: number, text: boolean): string {
  const cells = Array.from({ length: size }, (_, i) =>
    text && i % 5 === 4
      ? { cell_type: "markdown", metadata: {}, source: `## Step ${i}\n\nWhat the *next* cells do.` }
      : {
          cell_type: "code",
          metadata: {},
          outputs: [],
          execution_count: null,
          source: `row_${i} = [n * ${i} for n in range(3)]\nprint("row", ${i}, sum(row_${i}))\n`,
        },
  );
  return JSON.stringify({ nbformat: 4, nbformat_minor: 4, metadata: {}, cells });
}

async function openNotebook(visitor: Visitor, size: number, text: boolean): Promise<Page> {
  const page = await visitor.open("site/notebook/index.html");
  const file = { name: "long.ipynb", mimeType: "text/plain", buffer: Buffer.from(notebookOf(size, text)) };
  await page.getByText("No notebooks yet").waitFor();
  await page.locator("[data-ready] input[type=file]").first().setInputFiles(file);
  await page.locator(".notebook-cell [data-editor=monaco]").first().waitFor();
  return page;
}

/** A line typed into the middle cell, up to when the database has it. */
async function keystroke(visitor: Visitor, size: number) {
  const page = await openNotebook(visitor, size, true);
  const cell = page.locator(".notebook-cell").nth(Math.floor(size / 10) * 5);
  await cell.evaluate((element) => element.scrollIntoView({ block: "center", behavior: "instant" }));
  await cell.locator(".monaco-editor").first().click();
  // Python, the suggestions and the search for problems all start here, and not in the measure.
  await page.keyboard.press("Control+Enter");
  await cell.locator("[data-phase=done]").waitFor();
  await page.keyboard.press("Control+End");
  await typeSteadily(page, "total = 1\n");
  await pause(SETTLE);
  await stored(page);
  await page.requestGC();
  const work = await workOf(page, async () => {
    await typeSteadily(page, TYPED);
    await pause(SETTLE);
    await stored(page);
  });
  if (!(await cell.locator(".code-sheet > pre").textContent())?.includes(TYPED))
    throw new Error("The line did not reach the cell");
  return { browser: work.browser / TYPED.length, page: work.page / TYPED.length };
}

/** From the click to the last cell's output, with Python loaded by an earlier run. */
async function runAll(visitor: Visitor, size: number) {
  const page = await openNotebook(visitor, size, false);
  const run = () =>
    page.evaluate(async () => {
      const [start, stop] = document.querySelectorAll<HTMLButtonElement>(".notebook-bar button");
      start.click();
      await new Promise((ended) =>
        new MutationObserver(() => stop.disabled && ended(true)).observe(stop, { attributes: true }),
      );
      await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    });
  await run();
  const figure = await medians(3, async () => {
    await pause(SETTLE);
    let time = 0;
    const work = await workOf(page, async () => {
      time = await timed(run);
      await page.locator(".notebook-cell").first().press("Control+s");
      await stored(page);
    });
    return { time, page: work.page };
  });
  const printed = await page.locator(".run-view").allTextContents();
  if (printed.length !== size || !printed.every((text, i) => text.includes(`row ${i} ${3 * i}`)))
    throw new Error("Not every cell printed its line");
  return { time: figure("time") / size, page: figure("page") / size };
}

export default function (
  _: boolean,
  { sample = "2000", only }: { sample?: string; only?: string },
): Promise<void> {
  const [long, some] = [Number(sample), Math.min(Number(sample), 200)];
  return withStage(false, async ({ visit }) => {
    const row = (name: string, ours: number, baseline: number, most: number) =>
      printRatio(name, ours * 1000, baseline * 1000, most, "µs");
    printHead();
    if (only !== "run") {
      const few = await visit((visitor) => keystroke(visitor, FEW));
      const many = await visit((visitor) => keystroke(visitor, long));
      row(
        `A keystroke, ${long} cells against ${FEW}: the whole browser's work`,
        many.browser,
        few.browser,
        2,
      );
      row("The same: the page's own thread", many.page, few.page, 2);
    }
    if (only !== "keystroke") {
      const few = await visit((visitor) => runAll(visitor, FEW));
      const many = await visit((visitor) => runAll(visitor, some));
      row(`Run all, for each cell, ${some} cells against ${FEW}: by the clock`, many.time, few.time, 1.3);
      row("The same: the page's own thread, saving included", many.page, few.page, 1.3);
    }
  });
}
