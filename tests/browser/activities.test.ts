import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Locator, Page } from "playwright-core";
import { afterAll, expect, it } from "vitest";
import { accessibilityFaults } from "../support/axe.ts";
import { useSite } from "../support/browser.ts";
import { builtSite } from "../support/build.ts";

// Another teacher's course: far from any node_modules, in one language, and saved on Windows.
const root = mkdtempSync(join(tmpdir(), "énigmes [1] "));
afterAll(() => rmSync(root, { recursive: true }));
const site = useSite(() => {
  cpSync(join(import.meta.dirname, "../cases/puzzle-course"), root, { recursive: true });
  const file = join(root, "lessons/puzzles/lesson.mdx");
  writeFileSync(file, `\ufeff${readFileSync(file, "utf8").replaceAll("\n", "\r\n")}`, "utf16le");
  return builtSite(root);
});

const PUZZLES = "lessons/puzzles/index.html";
const ANSWER = ["let n = 0;", "while (n < 3) {", "n++;", "}"];

async function activity(page: Page, name: string): Promise<Locator> {
  const group = page.getByRole("group", { name, exact: true });
  await group.scrollIntoViewIfNeeded();
  await group.locator("[data-ready]").last().waitFor();
  return group;
}

const lineOf = (puzzle: Locator, text: string) => puzzle.locator("li button", { hasText: text });

async function centreOf(target: Locator) {
  const { x = 0, y = 0, width = 0, height = 0 } = (await target.boundingBox()) ?? {};
  return { x: x + width / 2, y: y + height / 2 };
}

it("takes a learner through every activity by keyboard, finishes the lesson, and remembers it", async () => {
  const page = await site.open(PUZZLES, { over: "file" });
  expect(await page.title()).toBe("Puzzles · Puzzles & <Pictures>");
  expect(await page.getByRole("button", { name: "Python" }).count()).toBe(0);
  expect(await page.getByRole("link", { name: "Play" }).count()).toBe(0);

  expect(await page.locator(".prose > p").first().innerText()).toBe("A loop, and then a table.");
  await page.getByRole("button", { name: "loop" }).press("Enter");
  await page.getByText("Code that repeats").waitFor();
  await page.keyboard.press("Escape");

  const predict = await activity(page, "Predict");
  const guess = predict.getByLabel("Your prediction");
  await guess.press("Enter");
  await predict.getByText("Type a prediction first").waitFor();
  await guess.fill("[11, 3]");
  await guess.press("Enter");
  await predict.getByText("Not what you expected?").waitFor();
  await predict.locator("#cell-sum").getByText("[2, 3]").waitFor();
  await guess.fill("[2, 3]");
  await guess.press("Enter");
  await predict.getByText("You called it.").waitFor();

  const choice = await activity(page, "Choose");
  await choice.getByRole("button", { name: "One" }).press("Enter");
  await choice.getByText("Counting starts before").waitFor();
  expect(await choice.getByText("Done").count()).toBe(0);
  await choice.getByRole("button", { name: "0" }).press("Enter");
  await choice.getByRole("status").getByText("Nothing is skipped.").waitFor();

  const order = await activity(page, "Put in order");
  const tryIt = order.getByRole("button", { name: "Try this order" });
  for (const text of ANSWER) {
    await lineOf(order, text).focus();
    for (const _ of ANSWER) await page.keyboard.press("ArrowDown");
  }
  await tryIt.press("Enter");
  await order.getByText("how far line 3 is indented").waitFor();
  await lineOf(order, "n++").press("ArrowRight");
  await tryIt.press("Enter");
  await order.getByText("That is the program.").waitFor();

  expect(await page.getByText("An index is a distance.").isVisible()).toBe(false);
  await page.getByText("Think, then click").press("Enter");
  await page.getByText("An index is a distance.").waitFor();

  await page.getByRole("heading", { name: "Lesson finished" }).waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);

  await page.reload();
  await (await activity(page, "Put in order")).getByText("Done").waitFor();
  await expect
    .poll(() => order.locator("li").allTextContents())
    .toEqual(ANSWER.map((text) => `${text}, indent ${text === "n++;" ? 1 : 0}`));
  await expect.poll(() => guess.inputValue()).toBe("[2, 3]");
});

it.each(["mouse", "finger"])("orders and indents lines with a %s", async (pointer) => {
  const page = await site.open(PUZZLES, {
    hasTouch: pointer === "finger",
    viewport: { width: 375, height: 800 },
  });
  const order = await activity(page, "Put in order");
  const screen = await page.context().newCDPSession(page);
  for (const text of ANSWER) {
    const from = await centreOf(lineOf(order, text).locator(".order-grip"));
    const to = {
      x: from.x + (text === "n++;" ? 34 : 0),
      y: (await centreOf(order.locator("li").last())).y + 15,
    };
    if (pointer === "mouse") {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y, { steps: 3 });
      await page.mouse.up();
    } else {
      const half = { x: from.x, y: (from.y + to.y) / 2 };
      await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
      await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [half] });
      await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [to] });
      await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    }
  }
  await order.getByRole("button", { name: "Try this order" }).press("Enter");
  expect(await order.getByRole("status").textContent()).toContain("That is the program.");
});

it("has figures that answer to touch and to keys", async () => {
  const page = await site.open(PUZZLES, {
    over: "file",
    colorScheme: "dark",
    viewport: { width: 1280, height: 1400 },
  });
  await page.getByRole("link", { name: "a table" }).click();
  await page.locator("[data-widget=times-table][data-ready]").waitFor();
  expect(await page.getByAltText("A dot").evaluate((image: HTMLImageElement) => image.naturalWidth)).toBe(20);

  const letters = page.getByRole("figure", { name: "Letters" });
  const drawn = await centreOf(letters.locator('g[data-row="1"][data-col="2"]'));
  await page.mouse.click(drawn.x, drawn.y);
  await expect.poll(() => letters.locator("dd").allTextContents()).toEqual(["1", "2", "5"]);
  await page.keyboard.press("ArrowLeft");
  await expect.poll(() => letters.locator("dd").allTextContents()).toEqual(["1", "1", "4"]);

  const discs = page.getByRole("figure", { name: "Discs" });
  await discs.getByRole("button", { name: "x 2, y 3" }).click();
  expect(await discs.locator("[data-state=turning]").allTextContents()).toEqual(["right(1, 0)turns 1"]);
  await discs.getByRole("button", { name: "White", exact: true }).press("Enter");
  await discs.getByText("x 2, y 3: turns no discs").waitFor();
  await discs.getByRole("button", { name: "x 0, y 0" }).click();
  expect(await discs.getByText("off board").count()).toBe(5);

  const table = page.locator("[data-widget=times-table]");
  for (let turn = 0; turn < 5; turn++) await table.getByRole("slider").press("ArrowRight");
  await expect.poll(() => table.locator("dd").allTextContents()).toEqual(["2", "3", "6"]);
  expect(await table.locator("td.current").textContent()).toBe("6");
  expect(await accessibilityFaults(page)).toEqual([]);
});

it("can be read, answers and all, with scripts off", async () => {
  const page = await site.open(PUZZLES, { javaScriptEnabled: false });
  expect(await page.locator("#cell-sum").innerText()).toContain("console.log([1 + 1, 3]);");
  expect(await page.getByRole("button", { name: "Find out" }).count()).toBe(0);
  const predict = page.getByRole("group", { name: "Predict" });
  await predict.getByText("Answer").click();
  expect(await predict.getByText("[2, 3]").isVisible()).toBe(true);
});
