import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { BUILT_IN_ROOT } from "../../src/course/folders.ts";
import { loadCourse } from "../../src/course/load.ts";
import { medians, printHead, printRatio } from "./rig/measure.ts";
import { BLANK, bootStockPyodide, type Visitor, withStage } from "./rig/stage.ts";

/** The proportional set size of all pages, frames and workers, in MB, once garbage has had time to go. Linux only. */
async function megabytes(page: Page, { processes }: Visitor): Promise<number> {
  await page.requestGC();
  await page.waitForTimeout(3_000);
  const renderers = (await processes()).filter(({ type }) => type === "renderer");
  const sizeOf = (id: number) =>
    Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${id}/smaps_rollup`, "utf8"))?.[1]);
  return renderers.reduce((sum, { id }) => sum + sizeOf(id), 0) / 1024;
}

async function baseline(visitor: Visitor): Promise<number> {
  const page = await visitor.open(BLANK);
  await page.addScriptTag({ url: "/monaco/min/vs/loader.js" });
  await page.evaluate(async () => {
    const load = globalThis.require;
    load.config({ paths: { vs: "/monaco/min/vs" } });
    await new Promise((resolve) => load(["vs/editor/editor.main"], resolve));
    document.body.style.height = "300px";
    globalThis.monaco.editor.create(document.body, { value: "print(1)", language: "python" });
    // Pyodide must not take Monaco's module loader for its own.
    globalThis.define = undefined;
  });
  await bootStockPyodide(page);
  return megabytes(page, visitor);
}

async function lesson(visitor: Visitor, id: string): Promise<number> {
  const page = await visitor.open(`site/lessons/${id}/index.html`);
  for (const cell of await page.locator(".code-cell[data-phase]:visible").all()) {
    await cell.scrollIntoViewIfNeeded();
    await cell.locator(".monaco-editor").first().waitFor();
    await cell.locator("[data-run]").evaluate((button: HTMLElement) => button.click());
    await cell.and(page.locator("[data-phase=done]")).waitFor();
  }
  return megabytes(page, visitor);
}

/** The lesson with most cells, each scrolled to and run, beside a page with one Monaco editor and stock Pyodide. */
export default function (slow: boolean): Promise<void> {
  const { lessons } = loadCourse(BUILT_IN_ROOT).course;
  const quiet = lessons.filter(({ cells }) => cells.every(({ answers }) => answers.length === 0));
  const longest = quiet.reduce((most, each) => (each.cells.length > most.cells.length ? each : most));
  return withStage(slow, async ({ visit }) => {
    const size = await medians(slow ? 1 : 3, async () => ({
      ours: await visit((visitor) => lesson(visitor, longest.id)),
      stock: await visit(baseline),
    }));
    printHead();
    printRatio(
      `\`${longest.id}\`, all ${longest.cells.length} cells run`,
      size("ours"),
      size("stock"),
      1.4,
      "MB",
    );
  });
}
