import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Locator, Page } from "playwright-core";
import { BUILT_IN_ROOT } from "../../src/course/folders.ts";
import { medians, printHead, printRatio, timed } from "./rig/measure.ts";
import { startNode } from "./rig/process.ts";
import { BLANK, bootStockPyodide, type Stage, withStage } from "./rig/stage.ts";

const HEADLINE = ["compute_location", "get_ttt_winner", "check_and_clear", "value"];
const LANGUAGES = [
  { name: "Python", extension: "py", most: 0.5 },
  { name: "TypeScript", extension: "ts", most: 0.25 },
];

/** From a click on the button until `scope` has been busy and then matches `selector`, on the page's own clock. */
function clickUntil(scope: Locator, label: string, selector: string): Promise<number> {
  return scope.evaluate(
    (root, [name, wanted]) =>
      new Promise<number>((resolve) => {
        const start = performance.now();
        const done = () => root.matches(wanted) || root.querySelector(wanted) !== null;
        let begun = !done();
        new MutationObserver((_, observer) => {
          begun ||= !done();
          if (!begun || !done()) return;
          observer.disconnect();
          resolve(performance.now() - start);
        }).observe(root, { subtree: true, childList: true, attributes: true });
        [...root.querySelectorAll("button")].find((button) => button.textContent.trim() === name)?.click();
      }),
    [label, selector] as const,
  );
}

async function openFile(page: Page, name: string, source: string): Promise<Locator> {
  const exercise = page.locator("[data-exercise]");
  await exercise
    .locator("input[type=file]")
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(source) });
  // A learner takes a moment between one thing and the next.
  await page.waitForTimeout(1_000);
  return exercise;
}

const pythonReady = (page: Page) =>
  page.evaluate(async () => {
    const start = performance.now();
    await globalThis.sandbox.session("python").run({ id: "cell", source: "1 + 1" });
    return performance.now() - start;
  });

async function startingUp(stage: Stage): Promise<Record<string, number>> {
  const stock = await stage.visit(async ({ open }) => ({
    stock: await bootStockPyodide(await open(BLANK)),
    stockAgain: await bootStockPyodide(await open(BLANK)),
  }));
  const ready = await stage.visit(async ({ open }) => ({
    first: await pythonReady(await open("bare/index.html")),
    later: await pythonReady(await open("bare/index.html")),
  }));
  const running = await stage.visit(async ({ open }) => {
    const lesson = await open("site/lessons/first-steps/index.html");
    await lesson.waitForTimeout(10_000);
    const afterReading = await clickUntil(
      lesson.locator(".code-cell:visible").first(),
      "Run",
      "[data-phase=done]",
    );
    const page = await open("site/exercises/compute_location/index.html");
    const exercise = await openFile(page, "endless.py", 'print("looping")\nwhile True:\n    pass\n');
    await clickUntil(exercise, "Run", ".output");
    await page.waitForTimeout(3_000);
    await exercise.getByRole("button", { name: "Stop" }).click();
    await openFile(page, "quick.py", "6 * 7\n");
    return { afterReading, afterStop: await clickUntil(exercise, "Run", ".run-value") };
  });
  return { ...stock, ...ready, ...running };
}

async function realVitest(id: string, slow: boolean): Promise<number> {
  const args = [
    "node_modules/vitest/vitest.mjs",
    "run",
    "--project",
    "suites",
    `exercises/${id}/suite.test.ts`,
  ];
  return timed(async () => {
    const { status } = await startNode(args, slow).ended;
    if (status !== 0) throw new Error(`vitest failed on ${id}`);
  });
}

async function checking(stage: Stage, slow: boolean, rounds: number): Promise<void> {
  for (const id of HEADLINE) {
    const baseline = (await medians(rounds, async () => ({ vitest: await realVitest(id, slow) })))("vitest");
    await stage.visit(async ({ open }) => {
      const page = await open(`site/exercises/${id}/index.html`);
      for (const { name, extension, most } of LANGUAGES) {
        const file = `solution.${extension}`;
        const exercise = await openFile(
          page,
          file,
          readFileSync(join(BUILT_IN_ROOT, "exercises", id, file), "utf8"),
        );
        const check = async () => ({ check: await clickUntil(exercise, "Check", "[data-status=passed]") });
        // Warm: the editor's own workers have settled, and one check has been made.
        await check();
        await page.waitForTimeout(slow ? 6_000 : 2_000);
        printRatio(
          `Check to verdict, \`${id}\`, ${name}`,
          (await medians(5, check))("check"),
          baseline,
          most,
        );
      }
    });
  }
}

/** How long a learner waits, beside stock Pyodide and real vitest. `--only starting` leaves out the checks. */
export default function (slow: boolean, { only }: { only?: string }): Promise<void> {
  const rounds = slow ? 3 : 5;
  return withStage(slow, async (stage) => {
    const time = await medians(rounds, () => startingUp(stage));
    printHead();
    printRatio("Python ready, first visit", time("first"), time("stock"), 1.1);
    printRatio("Python ready, later page", time("later"), time("stock"), 0.35);
    printRatio("The same, against stock Pyodide's own later page", time("later"), time("stockAgain"), 0.35);
    printRatio("First Run, after ten seconds of reading", time("afterReading"), time("stock"), 0.05);
    printRatio("Next Run after stopping an endless loop", time("afterStop"), time("stock"), 0.1);
    if (only !== "starting") await checking(stage, slow, rounds);
  });
}
