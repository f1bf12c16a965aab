import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { linkTo } from "../../src/classroom/formats/link.ts";
import { filesUnder } from "../../src/site/files.ts";
import { HOSTINGS, useSite } from "../support/browser.ts";
import { assignmentOf, handInOf } from "../support/class.ts";
import { codeIn, enterEditor, exerciseOn, projectFile, retype } from "../support/exercise.ts";
import { button } from "../support/games.ts";
import { mainJourney } from "../support/journey.ts";
import { ENGLISH, SPANISH } from "../support/locales.ts";
import { chooseFile } from "../support/saved-work.ts";

const site = useSite();
const NOTE = "This translation was made by an AI model, and has not been reviewed by a native speaker.";

const MARKED = "{count, plural, one {Marked # hand-in.} other {Marked # hand-ins.}}";

const arrivesIn = (page: Page, tag: string) =>
  page.locator(`html[lang=${tag}] [data-widget=switches][data-ready]`).waitFor();

async function switchTo(page: Page, name: string, tag: string): Promise<void> {
  await page.getByRole("banner").getByRole("link", { name }).click();
  await arrivesIn(page, tag);
}

it.each(HOSTINGS)("takes a learner through the main journey in Spanish, over %s", async (over) => {
  const page = await (await site.newContext()).newPage();
  await mainJourney(
    {
      goto: (url) => page.goto(url),
      evaluate: (expression) => page.evaluate(expression),
      click: (selector) => page.click(selector),
      press: (within, name) =>
        page.locator(within).getByRole("button", { name, exact: true }).first().click(),
      type: (text) => page.keyboard.type(text),
      control: (key) => page.keyboard.press(`Control+${key}`),
    },
    over,
    SPANISH,
  );
});

it("has each page in both locales, and one copy of all that has no words", () => {
  const files = filesUnder(site.folder);
  const pages = files.filter((path) => /(^|\/)(index|404)\.html$/.test(path));
  const spanish = pages.filter((path) => path.startsWith("es/"));
  expect(spanish.toSorted()).toEqual(
    pages.flatMap((path) => (spanish.includes(path) ? [] : `es/${path}`)).sort(),
  );
  for (const path of spanish.filter((each) => each.endsWith("index.html")))
    expect(readFileSync(join(site.folder, path), "utf8"), path).toContain(SPANISH.say(NOTE));
  const copies = (name: RegExp) => files.filter((path) => name.test(path)).length;
  for (const name of [
    /python-wasm/,
    /monaco\.js/,
    /site-\w+\.css/,
    /suites-value-\w+\.js/,
    /tables-value-\w+\.js/,
  ])
    expect(copies(name), String(name)).toBe(1);
});

it.each(HOSTINGS)(
  "keeps the page, the place and the work when the locale is switched, over %s",
  async (over) => {
    const page = await site.open("lessons/who-won/index.html#main", { over });
    const exercise = exerciseOn(page, "get_ttt_winner");
    await retype(exercise.root, "mine = 1");
    await exercise.root.evaluate((element) => element.scrollIntoView());
    const top = () => exercise.root.evaluate((element) => element.getBoundingClientRect().top);
    const before = await top();

    await switchTo(page, "Español", "es");
    expect(page.url()).toBe(site.url("es/lessons/who-won/index.html#main", over));
    await expect.poll(() => codeIn(exercise.root)).toBe("mine = 1");
    await expect.poll(async () => Math.abs((await top()) - before)).toBeLessThan(20);
    await exercise.open("mine.py", projectFile("exercises/get_ttt_winner/solution.py"));
    await exercise.button(SPANISH.say("Check", {}, "button")).click();
    expect(await exercise.verdict()).toBe("passed");

    await switchTo(page, "English", ENGLISH.tag);
    await exercise.root.and(page.locator("[data-status=passed]")).waitFor();
    expect(await page.getByText(NOTE).count()).toBe(0);
  },
);

it.each(HOSTINGS)("opens a teacher's link in the locale that the student chose, over %s", async (over) => {
  const assignment = assignmentOf({ compute_location: 4 });
  const page = await site.open("es/index.html", { over });
  async function follow(folder: string, tag: string): Promise<void> {
    await page.goto("about:blank");
    await page.goto(linkTo(assignment, site.url(folder, over)), { waitUntil: "commit" });
    await page.locator(`html[lang=${tag}] .homework`).getByText(assignment.title).waitFor();
  }
  // With no choice made, it is the teacher's.
  await follow("es/", "es");
  await switchTo(page, "English", ENGLISH.tag);
  await follow("es/", ENGLISH.tag);
  await switchTo(page, "Español", "es");
  await follow("", "es");
  await page.locator(".homework a.primary").click();
  await page.locator("html[lang=es] .assignment-banner").waitFor();
});

it("keeps the answer to a choice when the locale is switched", async () => {
  const page = await site.open("lessons/lists/index.html");
  const options = page.locator("[data-widget=choice]:visible").first();
  await options.scrollIntoViewIfNeeded();
  await options.getByRole("button").nth(1).click();
  const results = () =>
    options.locator(".choice-options button").evaluateAll((all) => all.map((each) => each.dataset.result));
  await options.locator("[data-result]").waitFor();
  const before = await results();
  await switchTo(page, "Español", "es");
  await options.scrollIntoViewIfNeeded();
  await expect.poll(results).toEqual(before);
});

it("gives a student feedback in their own locale, whichever their teacher marked in", async () => {
  const assignment = assignmentOf({ compute_location: 4 });
  const work = {
    compute_location: { language: "typescript" as const, source: "function compute_location(row, col) {}" },
  };
  for (const [teacher, student, wanted] of [
    [ENGLISH, SPANISH, /casilla.*`?compute_location`? .*Esta prueba no .*fila de arriba/s],
    [
      SPANISH,
      ENGLISH,
      /Find a square in the list.*gave back.*This test did not pass: counts 0, 1, 2 along the top row/s,
    ],
  ] as const) {
    const { say } = teacher;
    const page = await site.open(`${teacher.folder}teach/index.html`);
    await chooseFile(page, "homework.json", JSON.stringify(assignment));
    await page.getByRole("link", { name: say("Mark", {}, "verb: to mark hand-ins"), exact: true }).click();
    const buffer = Buffer.from(handInOf(assignment, "山田 太郎", work));
    await page
      .getByLabel(say("Choose files or a zip"))
      .setInputFiles({ name: "a.json", mimeType: "application/json", buffer });
    await page
      .locator(".drop-zone")
      .getByText(say(MARKED, { count: 1 }))
      .waitFor();
    await button(page, say("Give back")).click();
    await page.locator("form input").fill("https://school.example/");
    await page.keyboard.press("Enter");
    const link = await page.locator(".give-back textarea").inputValue();
    const theirs = await site.open(`${student.folder}assignment/index.html${new URL(link).hash}`);
    const card = theirs.locator(".teacher-feedback");
    await expect.poll(() => card.textContent()).toMatch(wanted);
    expect(await card.textContent()).toContain("山田 太郎");
    expect(await card.textContent()).not.toContain(say("This test did not pass: {name}", { name: "" }));
  }
});

it("warns of a wrong type in Spanish", async () => {
  const exercise = exerciseOn(
    await site.open("es/exercises/compute_location/index.html"),
    "compute_location",
  );
  await exercise.open("mine.ts", 'const n: number = "1";');
  await enterEditor(exercise.root);
  await exercise.shows("no se puede asignar al tipo");
});

it("downloads none of the other locale's text", async () => {
  const messages = ["Show the model solution", "Look for an idea, a word of code or an exercise."];
  for (const [own, other] of [
    [SPANISH, ENGLISH],
    [ENGLISH, SPANISH],
  ]) {
    const start = site.server.requests.length;
    const page = await site.open(`${own.folder}exercises/get_ttt_winner/index.html`);
    const exercise = exerciseOn(page, "get_ttt_winner");
    await exercise.open("mine.ts", projectFile("exercises/get_ttt_winner/solution.ts"));
    await exercise.button(own.say("Check", {}, "button")).click();
    await exercise.verdict();
    await enterEditor(exercise.root);
    await page.keyboard.press("Control+f");
    await page.getByPlaceholder(own === SPANISH ? "Buscar" : "Find").waitFor();
    await button(page.getByRole("banner"), own.say("Search")).click();
    await page.getByRole("searchbox").fill(own === SPANISH ? "funcion" : "function");
    await page
      .getByRole("dialog")
      .locator("mark", { hasText: own === SPANISH ? "función" : "function" })
      .first()
      .waitFor();

    const base = new URL(site.server.url).pathname;
    const downloaded = site.server.requests
      .slice(start)
      .filter((path) => path.startsWith(base) && !/\/(sandbox|editor)-/.test(path))
      .map((path) => readFileSync(join(site.folder, path.slice(base.length)), "utf8"))
      .join("")
      .replace(/\\x([\dA-F]{2})/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
    expect(messages.filter((each) => downloaded.includes(own.say(each)))).toEqual(messages);
    expect(messages.filter((each) => downloaded.includes(other.say(each)))).toEqual([]);
  }
});

it.each(["monaco", "plain"])("takes Japanese from an input method in the %s editor", async (editor) => {
  const page = await site.open("lessons/first-steps/index.html", { hasTouch: editor === "plain" });
  const cell = page.locator("#cell-your-words");
  await cell.scrollIntoViewIfNeeded();
  await cell.locator(editor === "plain" ? ".plain-editor" : ".view-lines").click();
  await page.keyboard.press("Control+a");
  await page.keyboard.press("Delete");
  const keyboard = await page.context().newCDPSession(page);
  async function compose(stages: string[], word: string): Promise<void> {
    const before = await codeIn(cell);
    for (const text of stages) {
      await keyboard.send("Input.imeSetComposition", {
        text,
        selectionStart: text.length,
        selectionEnd: text.length,
      });
      // What is being composed shows, and takes the place of the stage before.
      await expect.poll(async () => (await codeIn(cell)).replace(text, "")).toBe(before);
    }
    await keyboard.send("Input.insertText", { text: word });
  }
  await compose(["n", "な", "なまえ"], "名前");
  await page.keyboard.type(' = "');
  await compose(["t", "た", "たろう"], "太郎");
  await page.keyboard.type('"\nprint(');
  await compose(["な", "なまえ"], "名前");
  await page.keyboard.type(" * 2)");
  await expect.poll(() => codeIn(cell)).toBe('名前 = "太郎"\nprint(名前 * 2)');
  expect(await cell.locator(".code-editor").getAttribute("data-editor")).toBe(editor);
  await page.keyboard.press("Control+Enter");
  await cell.locator(".run-view").getByText("太郎太郎").waitFor();
});
