import { mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Locator, Page } from "playwright-core";
import { afterAll, afterEach, beforeEach, expect, it } from "vitest";
import { COMPONENTS } from "../../src/course/components.ts";
import { filesUnder } from "../../src/site/files.ts";
import { MIRRORED_LOCALE, PSEUDO_LOCALE, pseudoTranslation } from "../../src/text/node/pseudo.ts";
import { useSite } from "../support/browser.ts";
import { assignmentOf, handInOf, program } from "../support/class.ts";
import { boardwork } from "../support/command.ts";
import { cutOff } from "../support/cut-off.ts";
import { exerciseOn, projectFile } from "../support/exercise.ts";
import { writeForeignCourse } from "../support/foreign-course.ts";
import { collectPlainEnglish } from "../support/plain-english.ts";
import { chooseFile, samplePath } from "../support/saved-work.ts";

const course = writeForeignCourse(mkdtempSync(join(tmpdir(), "boardwork-pseudo-")), PSEUDO_LOCALE);
mkdirSync(join(course, "translations", MIRRORED_LOCALE), { recursive: true });
afterAll(() => rmSync(course, { recursive: true, force: true }));
const site = useSite(async () => {
  const { status, stderr } = await boardwork(["build", "--out", "site"], course);
  expect(status, stderr).toBe(0);
  return join(course, "site");
});

/** Latin letters that are rightly not part of any message. */
const NOT_MESSAGES = [
  // Code, files, addresses, and the markup inside <noscript>.
  /`[^`]*`|\b\w+_\w+|[\w-]*\.(py|ts|json|ipynb|zip|csv|html|css)\b|https:\S+|<p class=[^>]*>/,
  // Code that these tests' programs and boards put in a label or an announcement, where it cannot be marked.
  /\b(totl|total|board|value|return|None|input|if|div|id|GET|POST)\b/,
  // The learner's own words and ids in the sample backup.
  /\b(Ideas|lists|gone-cell|which-index)\b/,
  // Time zones.
  /^[A-Z][a-z]+\/[A-Z].*/,
  // Products.
  /\b(Python|TypeScript|Flask|Node\.js|Chrome|Edge|Firefox|Safari)\b/,
  // What `Intl` writes for English: lists, dates and times.
  /\b(and|or|at|AM|PM|UTC|GMT)\b/,
  /\b(Mon|Tues?|Wed(nes)?|Thu(rs)?|Fri|Sat(ur)?|Sun)(day)?\b/,
  /\b(Jan(uary)?|Feb(ruary)?|Mar(ch)?|Apr(il)?|May|June?|July?|Aug(ust)?|Sep(t|tember)?|Oct(ober)?|(Nov|Dec)(ember)?)\b/,
];
const ALLOWED = new RegExp(NOT_MESSAGES.map(({ source }) => source).join("|"), "g");

let page: Page;
let english: string[];
beforeEach(async () => {
  const context = await site.newContext({ reducedMotion: "reduce" });
  english = await collectPlainEnglish(context, ALLOWED);
  page = await context.newPage();
});
afterEach(async () => {
  // What the page has reported comes before this answer.
  await page.evaluate("0");
  expect.soft(english).toEqual([]);
});

/** Part of a message, as the pseudo-locale shows it. */
const accented = (words: string) => pseudoTranslation(words).slice(1, -1);
const press = (within: Page | Locator, words: string) =>
  within
    .getByRole("button", { name: new RegExp(`⟦${accented(words)}(⟧| \\d)`) })
    .first()
    .click();
const shown = (within: Page | Locator, words: string) => within.getByText(accented(words)).first().waitFor();

async function visit(path: string): Promise<void> {
  await page.goto(site.url(path.endsWith(".html") ? path : `${path}index.html`));
  await page.waitForFunction(() => !document.querySelector("[data-when=now]:not([data-ready])"));
}

async function openDialog(within: Page | Locator, words: string, content = "button"): Promise<void> {
  await press(within, words);
  await page.getByRole("dialog").locator(content).first().waitFor();
  await page.keyboard.press("Escape");
}

async function wake(name: string): Promise<Locator[]> {
  const widgets = await page.locator(`[data-widget=${name}]:visible`).all();
  for (const widget of widgets) {
    await widget.scrollIntoViewIfNeeded();
    await widget.and(page.locator("[data-ready]")).waitFor();
  }
  return widgets;
}

it("notices plain English, and code that a browser would translate", async () => {
  await visit("404.html");
  await page.evaluate(() => {
    document.body.innerHTML = '<p title="Stop">⟦Ŕüñ Black⟧</p><pre></pre><code translate="no">print</code>';
  });
  await expect.poll(() => english.map((line) => line.split('"')[1])).toEqual(["Stop", "Black", "unmarked"]);
  english.length = 0;
});

it("shows none on any kind of page as it opens", async () => {
  const lesson = readFileSync(join(course, "lessons/all/lesson.mdx"), "utf8");
  expect(Object.keys(COMPONENTS).filter((name) => !lesson.includes(`<${name}`))).toEqual([]);
  const pages = filesUnder(site.folder).filter((path) =>
    /^(?!exercises\/(?!value\/)|assets\/|ar-XB\/).*\.html$/.test(path),
  );
  for (const path of pages) {
    await visit(path);
    expect(await page.getAttribute("html", "lang"), path).toBe(PSEUDO_LOCALE);
  }
  await visit("");
  await page.keyboard.press("Control+k");
  await page.keyboard.insertText("цикл");
  await page.getByRole("dialog").getByRole("link").first().waitFor();
});

it.each(["python", "typescript"])("shows none in a lesson at work in %s", async (language) => {
  await visit("lessons/all/");
  await page.locator(`header button[value=${language}]`).click();
  const cell = (id: string) => page.locator(`#cell-${id}`);
  await press(cell("value"), "Run");
  await cell("value").locator("svg.board").waitFor();
  await press(cell("error"), "Run");
  await shown(cell("error"), "Error on line");
  await press(cell("loop"), "Step through");
  for (const key of ["ArrowRight", "ArrowRight", "End"]) await cell("loop").getByRole("slider").press(key);
  for (const name of ["choice", "touch-board", "times-table", "game-tree", "click-board"]) {
    for (const widget of await wake(name)) await widget.locator("button:enabled:visible").first().click();
  }
  await wake("order");
  await press(page, "Try this order");
  const [predict] = await wake("predict");
  await predict.getByRole("textbox").fill("3");
  await predict.getByRole("button").first().click();
  await wake("save-my-work");
});

it("shows none in an exercise that fails, stops and passes", async () => {
  await visit("exercises/get_ttt_winner/");
  const { root, open, verdict } = exerciseOn(page, "get_ttt_winner");
  async function check(name: string, source: string) {
    await open(name, source);
    await press(root, "Check");
    return verdict();
  }
  const bodies = [
    "print(board)",
    "return board[9]",
    "return (",
    "return “X”",
    "exit()",
    "input()",
    "return get_ttt_winner(board)",
  ];
  for (const body of bodies)
    expect(await check("mine.py", `def get_ttt_winner(board):\n    ${body}\n`)).toBe("failed");
  for (const source of ["let n;", "function getTttWinner(board) { return board[9][0]; }"])
    expect(await check("mine.ts", source)).toBe("failed");
  await check("mine.py", projectFile("exercises/get_ttt_winner/mistakes/one-diagonal.py"));
  for (const words of ["Show hint", "Try this call", "Step through"]) await press(root, words);
  await root.getByRole("slider").press("End");
  await openDialog(root, "History");
  expect(await check("mine.py", projectFile("exercises/get_ttt_winner/solution.py"))).toBe("passed");
  await press(root, "Show the model solution");
  await shown(root, "One way to write it");
});

it("shows none in the games", async () => {
  const game = page.locator("[data-game][data-state=ready]");
  await visit("play/tic-tac-toe/");
  await game.getByRole("button", { name: accented("row 0, column 0") }).click();
  await visit("play/reversi/");
  await game
    .getByRole("button", { name: accented("legal move") })
    .first()
    .click();
  await game.waitFor();
  await visit("play/tetris/");
  await press(game, "Start");
  for (let drop = 0; drop < 20; drop++) await page.keyboard.press("Space");
  await visit("play/reversi-online/");
  await game.waitFor();
  await visit("play/ladder/");
  await game.locator("button.primary").first().click();
  await game.waitFor();
});

const assignment = {
  ...assignmentOf({ compute_location: 4, get_ttt_winner: 1 }),
  title: "Задание",
  note: "Удачи.",
};

it("shows none where work is kept and handed in", async () => {
  await visit("notebook/");
  await chooseFile(page, "1.ipynb", "{");
  await page.locator("main .notice:visible").first().waitFor();
  const notebook = JSON.parse(readFileSync(samplePath("notebook.v4.5.ipynb"), "utf8"));
  const cells = [
    { cell_type: "markdown", metadata: {}, source: "Текст и `code`." },
    { cell_type: "code", metadata: {}, source: "1 / 0", outputs: [], execution_count: null },
  ];
  await chooseFile(
    page,
    "мысли.ipynb",
    JSON.stringify({ ...notebook, metadata: { kernelspec: notebook.metadata.kernelspec }, cells }),
  );
  await press(page.locator(".notebook-cell"), "Run");
  await shown(page, "Error on line");

  await visit("progress/");
  await chooseFile(page, "backup.json", readFileSync(samplePath("backup.v1.json")));
  await shown(page.locator("main"), "of work added");
  await openDialog(page, "Remove my work from this computer");

  await visit("assignment/");
  await chooseFile(page, "homework.json", JSON.stringify(assignment));
  await openDialog(page.locator(".homework"), "Hand in", "form");
  await visit("exercises/get_ttt_winner/");
  await shown(page, "Hand in");
});

it("shows none on the teacher's pages", async () => {
  await visit("teach/plan/");
  await page.locator(".plan-keys a").first().click();
  await page.locator(".answer-key").waitFor();
  await visit("assignment/exercise/");
  await visit("teach/write/");
  await press(page, "New exercise");
  await press(page, "Save the exercise");
  await shown(page, "Give it a title.");
  await visit("teach/");
  await press(page, "New assignment");
  await press(page, "Cancel");
  await chooseFile(page, "homework.json", JSON.stringify(assignment));
  await openDialog(page, "Share", "input");
  await page.getByRole("link", { name: pseudoTranslation("Mark"), exact: true }).click();
  const answers = { Ада: "solution.ts", Зоя: "mistakes/never-finds-a-line.ts" };
  const handIns = Object.entries(answers).map(([name, path]) => [
    name,
    handInOf(assignment, name, { get_ttt_winner: program(`get_ttt_winner/${path}`) }),
  ]);
  await page.getByLabel(accented("Choose files or a zip")).setInputFiles(
    [...handIns, ["брак", "{"]].map(([name, text]) => ({
      name: `${name}.json`,
      mimeType: "application/json",
      buffer: Buffer.from(text),
    })),
  );
  await shown(page.locator(".drop-zone"), "Marked 2");
  await page.getByRole("button", { name: /^[✗◐].*Зоя/ }).click();
  await page.getByRole("dialog").locator("svg.board").first().waitFor();
  await page.keyboard.press("Escape");
  await press(page, "What to reteach");
  await press(page, "Give back");
  await press(page, "A short text");
  await press(page, "Export");
  await press(page, "Put it in a class");
  await page.getByRole("dialog").getByRole("textbox").fill("7Б");
  await press(page, "Make the class");
  await page.getByRole("link", { name: "7Б" }).click();
  await page.getByRole("link", { name: "Ада", exact: true }).click();
  await shown(page, "Name on the class list");
});

it("turns the layout round in a right-to-left locale, but not the code, the output or the boards", async () => {
  // Not in `page`: this locale's letters are plain ones.
  const mirrored = await site.open(`${MIRRORED_LOCALE}/lessons/all/index.html`);
  const lefts = (selector: string) =>
    mirrored.locator(selector).evaluateAll((all) => all.map((each) => each.getBoundingClientRect().left));
  const [outline, main] = await lefts(".side-outline, main");
  expect(outline).toBeGreaterThan(main);
  // None of the course is translated into it.
  await mirrored
    .locator(".untranslated")
    .getByText(/not\W+been\W+translated/)
    .waitFor();
  await mirrored.locator(`p > span[lang=${PSEUDO_LOCALE}][dir=ltr]`).getByText("Что будет?").waitFor();
  await mirrored.locator("#cell-loop .editor-bar button").first().click();
  await mirrored.locator("#cell-loop .run-view pre").waitFor();
  await mirrored.locator("#cell-loop .view-line").first().waitFor();
  for (const path of ["lessons/all", "play/reversi", "play/tic-tac-toe", "play/tetris", "teach"]) {
    if (path !== "lessons/all") await mirrored.goto(site.url(`${MIRRORED_LOCALE}/${path}/index.html`));
    await mirrored.waitForFunction(() => !document.querySelector("[data-when=now]:not([data-ready])"));
    const turned = await mirrored
      .locator("pre, code, svg.board, .view-line, .play-grid, .tetris-pad, .order-lines, .tree")
      .evaluateAll((all) =>
        all.filter((each) => getComputedStyle(each).direction !== "ltr").map((each) => each.outerHTML),
      );
    expect(turned, path).toEqual([]);
    for (const width of [375, 1280]) {
      await mirrored.setViewportSize({ width, height: 900 });
      expect(await cutOff(mirrored), `${path} at ${width}`).toEqual([]);
    }
  }
});
