import { join, sep } from "node:path";
import { pathToFileURL } from "node:url";
import type { KeyInput, Page } from "puppeteer-core";
import { expect, it, onTestFinished } from "vitest";
import { LANGUAGES } from "../../src/languages/language.ts";
import { HOSTINGS, type Hosting } from "../support/browser.ts";
import { builtSite } from "../support/build.ts";
import { useFirefox } from "../support/firefox.ts";
import { solutionOf } from "../support/games.ts";
import { serveFolder } from "../support/server.ts";

const firefox = useFirefox();
const EXERCISE = "[data-exercise=get_ttt_winner]";
/** What Firefox logs when Stop ends a worker in the middle of Python. No script of the page's threw it. */
const WORKER_ENDED = "uncaught exception: undefined";
const ENDLESS = { python: "while True: pass", typescript: "while (true) {}" };
// The editor indents the second line, and closes TypeScript's bracket.
const NOBODY_WINS = {
  python: 'def get_ttt_winner(board):\nreturn "N"',
  typescript: 'function get_ttt_winner(board: string[][]) {\nreturn "N";',
};

async function rootOver(over: Hosting): Promise<string> {
  const folder = await builtSite();
  if (over === "file") return pathToFileURL(join(folder, sep)).href;
  const server = await serveFolder(folder);
  onTestFinished(() => server.close());
  return server.url;
}

function learnerAt(page: Page) {
  const textOf = (selector: string) => page.$eval(selector, (found) => found.textContent).catch(() => "");
  const shows = (selector: string, text: string) =>
    expect.poll(() => textOf(selector), { timeout: 90_000, message: selector }).toContain(text);
  const reach = (selector: string) => page.$eval(selector, (found) => found.scrollIntoView());
  async function control(key: KeyInput): Promise<void> {
    await page.keyboard.down("Control");
    await page.keyboard.press(key);
    await page.keyboard.up("Control");
  }
  async function press(within: string, name: string): Promise<void> {
    await reach(within);
    await page.locator(`${within} button::-p-text(${name})`).click();
  }
  async function selectCode(within: string): Promise<void> {
    await reach(within);
    await page.locator(`${within} [data-editor=monaco] .view-lines`).click();
    await control("a");
  }
  /** Through the real clipboard. */
  async function paste(within: string, source: string): Promise<void> {
    const box = await page.evaluateHandle((value) => {
      const area = Object.assign(document.createElement("textarea"), {
        value,
        style: "position:fixed;top:0",
      });
      document.body.append(area);
      area.focus();
      area.select();
      return area;
    }, source);
    await control("c");
    await box.evaluate((area) => area.remove());
    await selectCode(within);
    await control("v");
    await shows(`${within} .code-sheet > pre`, source);
  }
  return { shows, reach, control, press, selectCode, paste };
}

it.each(HOSTINGS)("takes a learner through the main journey in Firefox, over %s", async (over) => {
  const root = await rootOver(over);
  const page = await firefox.browser.newPage();
  onTestFinished(() => page.close());
  page.setDefaultTimeout(90_000);
  const uncaught: unknown[] = [];
  page.on("pageerror", (error) => String(error).endsWith(WORKER_ENDED) || uncaught.push(error));
  const { shows, reach, control, press, selectCode, paste } = learnerAt(page);

  for (const language of LANGUAGES) {
    await page.goto(`${root}lessons/first-steps/index.html`);
    await page.locator(`[data-ready] button[value=${language}]`).click();
    await press("#cell-variables", "Run");
    await shows("#cell-variables .run-view", "The board has 9 squares");

    await press("#cell-guess", "Run");
    await page.waitForSelector("#cell-guess .input-line input:focus");
    await page.keyboard.type("7\n");
    await shows("#cell-guess .run-view", "You got it!");

    await paste("#cell-your-words", ENDLESS[language]);
    await control("Enter");
    await shows("#cell-your-words .run-view", "Still running");
    await press("#cell-your-words", "Stop");
    await shows("#cell-your-words .run-view", "Stopped.");
    await press("#cell-last-value", "Run");
    await shows("#cell-last-value .run-value", "18");

    await page.goto(`${root}exercises/get_ttt_winner/index.html`);
    await selectCode(EXERCISE);
    await page.keyboard.type(NOBODY_WINS[language]);
    await press(EXERCISE, "Check");
    await page.waitForSelector(`${EXERCISE}[data-status=failed] .evidence svg.board-tic-tac-toe`);
    await shows(`${EXERCISE} .exhibit.actual`, 'Your code returned"N"');
    if (language === "typescript") {
      await paste(EXERCISE, 'const count: number = "three";');
      await shows(`${EXERCISE} .problem-note`, "Type warning");
    }

    const solution = solutionOf("get_ttt_winner", language);
    await paste(EXERCISE, solution);
    await press(EXERCISE, "Check");
    await page.waitForSelector(`${EXERCISE}[data-status=passed]`);

    await page.goto(`${root}lessons/who-won/index.html`);
    await reach(EXERCISE);
    await shows(`${EXERCISE}[data-status=passed] .code-sheet > pre`, solution);
  }
  expect(uncaught).toEqual([]);
});
