import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { accessibilityFaults } from "../support/axe.ts";
import { useSite } from "../support/browser.ts";
import { button, chooseFile, codeIn, download, samplePath, typeCode } from "../support/saved-work.ts";

const site = useSite();
const NOTEBOOK = "notebook/index.html";
const SAMPLE = readFileSync(samplePath("notebook.v4.5.ipynb"), "utf8");

const cell = (page: Page, number: number) => page.locator(".notebook-cell").nth(number - 1);
const exported = async (page: Page, name = "Export .ipynb") =>
  JSON.parse((await download(page, button(page, name))).buffer.toString());
const sources = async (page: Page) =>
  (await exported(page)).cells.map((one: { source: string[] }) => one.source.join(""));

it("writes, runs and rearranges a notebook with Jupyter's keys, and keeps it", async () => {
  const page = await site.open(NOTEBOOK, { over: "file" });
  await button(page, "TypeScript").click();
  await page.getByText("No notebooks yet").waitFor();
  await button(page, "New notebook").click();
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const write = async (number: number, text: string) => {
    await cell(page, number).locator("[data-editor=monaco]:focus-within").waitFor();
    await page.keyboard.insertText(text);
  };
  const board = 'const board = [["X", "O", ""], ["", "X", ""], ["", "", "O"]];';
  await write(1, board);
  await press("Shift+Enter");
  await write(2, "circle(150, 150, 40); board;");
  await press("Control+Enter");
  await expect.poll(() => cell(page, 2).locator("svg[role=img]").count()).toBe(2);

  await press("Escape", "k", "a", "m", "Enter");
  await cell(page, 1).locator(".code-editor:focus-within").waitFor();
  await page.keyboard.insertText("# My *game*");
  await press("Shift+Enter");
  await page.getByRole("heading", { name: "My game" }).waitFor();
  await press("d", "d", "d", "d");
  await expect.poll(() => page.locator(".notebook-cell").count()).toBe(1);

  await page.reload();
  await cell(page, 1).focus();
  await press("z", "z", "Control+Shift+ArrowUp");
  expect((await sources(page)).slice(1)).toEqual([board, "# My *game*", "circle(150, 150, 40); board;"]);
  expect(await cell(page, 3).locator("svg[role=img]").count()).toBe(2);
  await button(cell(page, 3), "Step through").click();
  await cell(page, 3).getByRole("slider").waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);

  await button(page, "Move this notebook to the bin").click();
  await button(page, /^Bring back/).click();
  await page.getByRole("link", { name: /Notebook 1.*3 cells/ }).waitFor();
});

it("keeps a keystroke in a long notebook through a crash of its tab", async () => {
  const cells = Array.from({ length: 70 }, (_, i) => ({
    cell_type: "code",
    source: `n = ${i}`,
    outputs: [],
  }));
  const page = await site.open(NOTEBOOK, { hasTouch: true });
  await chooseFile(page, "a.ipynb", JSON.stringify({ nbformat: 4, nbformat_minor: 4, metadata: {}, cells }));
  await cell(page, 70).waitFor();
  await page.waitForFunction(() => !Object.keys(localStorage).some((key) => key.includes(":journal:")));
  // From here on, as after a crash, the database gets nothing and no event warns the page.
  await page.evaluate(() => {
    Object.assign(window, { setTimeout: () => 0 });
    for (const event of ["blur", "visibilitychange", "pagehide"])
      addEventListener(event, (heard) => heard.stopImmediatePropagation(), true);
  });
  await typeCode(cell(page, 65), "# mine");
  const journal = await page.evaluate(() => JSON.stringify(localStorage));
  expect([journal.includes("# mine"), journal.includes("n = ")]).toEqual([true, false]);
  const [address, context] = [page.url(), page.context()];
  await page.close();
  const next = await context.newPage();
  await next.goto(address);
  expect(await sources(next)).toEqual(cells.map(({ source }, i) => (i === 64 ? "# mine" : source)));
});

it("imports a real notebook, gives it back unchanged, and runs it without its magics", async () => {
  const page = await site.open(NOTEBOOK, {
    hasTouch: true,
    colorScheme: "dark",
    viewport: { width: 375, height: 700 },
  });
  for (const [content, words] of [
    [SAMPLE.slice(0, 500), "is cut off"],
    ['{"name": "package"}', "is not a notebook"],
    [SAMPLE.replace('"nbformat": 4', '"nbformat": 5'), "newer notebook format"],
    [SAMPLE.padEnd(20_000_001), "is too big"],
  ] as const) {
    await chooseFile(page, "bad.ipynb", content);
    await page.getByRole("alert").getByText(words).waitFor();
  }
  await page.getByText("No notebooks yet").waitFor();

  await chooseFile(page, "notes.ipynb", SAMPLE);
  await page.getByRole("img", { name: "A dot" }).waitFor();
  await page.reload();
  expect(await exported(page)).toEqual(JSON.parse(SAMPLE));
  await typeCode(cell(page, 4), "size * 14");
  await button(page, "Run all").click();
  await cell(page, 4).getByText("42", { exact: true }).waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
});

it("runs no script and makes no request for an imported notebook", async () => {
  const script = "document.title='pwned'";
  const html = `<script>${script}</script><img src="/seen" onerror="${script}"><iframe src="/seen"></iframe>`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9" onload="top.${script}"><image href="${site.url("seen")}"/></svg>`;
  const markdown = `${html}\n\n[link](javascript:${script}) ![a](${site.url("seen")}) ![b](attachment:b)`;
  const bundles = [
    { "text/html": html },
    { "application/javascript": script },
    { "image/svg+xml": svg },
    { "text/markdown": markdown },
    { "text/plain": html },
  ];
  const outputs = [
    ...bundles.map((data) => ({ output_type: "display_data", data, metadata: {} })),
    { output_type: "stream", name: "stdout", text: html },
    { output_type: "error", ename: html, evalue: html, traceback: [html] },
  ];
  const cells = [
    { cell_type: "markdown", source: markdown, attachments: { b: { "image/svg+xml": svg } } },
    { cell_type: "raw", source: html },
    { cell_type: "code", source: "1", outputs },
  ];
  const page = await site.open(NOTEBOOK);
  await chooseFile(
    page,
    "a.ipynb",
    JSON.stringify({ nbformat: 4, nbformat_minor: 4, metadata: { title: html }, cells }),
  );
  await page.getByText("not shown here: application/javascript").waitFor();
  const pictures = page.locator(".notebook img");
  await pictures.evaluateAll((all) => Promise.all(all.map((one) => (one as HTMLImageElement).decode())));
  expect(await pictures.count()).toBe(2);
  expect(
    await page.locator(".notebook-cells :is(script, iframe, a[href], [onerror], [onload])").count(),
  ).toBe(0);
  expect(await page.title()).not.toBe("pwned");
  expect(site.server.requests.filter((path) => path.includes("seen"))).toEqual([]);
});

it("exports a lesson with the learner's edit, prediction and exercise", async () => {
  const page = await site.open("lessons/lists/index.html", { hasTouch: true });
  await typeCode(page.locator(".lesson-cell").first(), "snacks = ['mine']");
  const form = page.locator(".predict-form").first();
  await form.getByRole("textbox").fill("a wild guess");
  await form.getByRole("button").first().click();
  const exercise = page.locator("[data-exercise=compute_location]");
  await exercise.scrollIntoViewIfNeeded();
  await typeCode(exercise, "# my answer");
  expect(await codeIn(exercise)).toBe("# my answer");
  const text = JSON.stringify(await exported(page, "Export as a notebook"));
  for (const mine of ["snacks = ['mine']", "a wild guess", "# my answer"]) expect(text).toContain(mine);
});
