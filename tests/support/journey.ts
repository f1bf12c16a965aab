import { join, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished } from "vitest";
import { LANGUAGES } from "../../src/languages/language.ts";
import type { Hosting } from "./browser.ts";
import { builtSite } from "./build.ts";
import { solutionOf } from "./games.ts";
import { ENGLISH } from "./locales.ts";
import { serveFolder } from "./server.ts";

/** What the main journey needs of a browser. Each waits for its element. */
export interface Hands {
  goto(url: string): Promise<unknown>;
  /** Runs in the page. */
  evaluate(expression: string): Promise<unknown>;
  click(selector: string): Promise<unknown>;
  press(within: string, button: string): Promise<unknown>;
  /** Into whatever has the focus. A line break is Enter. */
  type(text: string): Promise<unknown>;
  control(key: "a" | "c" | "v" | "Enter"): Promise<unknown>;
}

const EXERCISE = "[data-exercise=get_ttt_winner]";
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

/** In both languages: run cells, answer a question, stop a loop, fail and pass an exercise, and find it on another page. */
export async function mainJourney(hands: Hands, over: Hosting, { folder, say } = ENGLISH): Promise<void> {
  const root = (await rootOver(over)) + folder;
  const found = (selector: string) => `document.querySelector(${JSON.stringify(selector)})`;
  const shows = (selector: string, text = "") =>
    expect
      .poll(() => hands.evaluate(`${found(selector)}?.textContent`), { timeout: 90_000, message: selector })
      .toEqual(expect.stringContaining(text));
  const reach = (selector: string) =>
    hands.evaluate(`${found(selector)}.scrollIntoView({ behavior: "instant" })`);
  async function press(within: string, button: string): Promise<void> {
    await reach(within);
    await hands.press(within, say(button, {}, "button"));
  }
  async function selectCode(within: string): Promise<void> {
    await reach(within);
    await hands.click(`${within} [data-editor=monaco] .view-lines`);
    await hands.control("a");
  }
  /** Through the real clipboard. */
  async function paste(within: string, source: string): Promise<void> {
    const box = JSON.stringify({ id: "copied", value: source, style: "position:fixed;top:0" });
    await hands.evaluate(`document.body.append(Object.assign(document.createElement("textarea"), ${box}))`);
    await hands.evaluate("(copied.focus(), copied.select())");
    await hands.control("c");
    await hands.evaluate("copied.remove()");
    await selectCode(within);
    await hands.control("v");
    await shows(`${within} .code-sheet > pre`, source);
  }

  for (const language of LANGUAGES) {
    await hands.goto(`${root}lessons/first-steps/index.html`);
    await hands.click(`[data-ready] button[value=${language}]`);
    await press("#cell-variables", "Run");
    await shows("#cell-variables .run-view", "The board has 9 squares");

    await paste("#cell-your-words", ENDLESS[language]);
    await hands.control("Enter");
    await shows(
      "#cell-your-words .run-view",
      say("Still running. Is there a loop that never ends? You can stop it at any time."),
    );
    await press("#cell-your-words", "Stop");
    await shows("#cell-your-words .run-view", say("Stopped."));
    await press("#cell-last-value", "Run");
    await shows("#cell-last-value .run-value", "18");

    await hands.goto(`${root}lessons/making-choices/index.html`);
    await press("#cell-guess", "Run");
    await shows("#cell-guess .input-line input:focus");
    await hands.type("7\n");
    await shows("#cell-guess .run-view", "You got it!");

    await hands.goto(`${root}exercises/get_ttt_winner/index.html`);
    await selectCode(EXERCISE);
    await hands.type(NOBODY_WINS[language]);
    await press(EXERCISE, "Check");
    await shows(`${EXERCISE}[data-status=failed] .evidence svg.board-tic-tac-toe`);
    await shows(`${EXERCISE} .exhibit.actual`, `${say("Your code returned")}"N"`);
    if (language === "typescript") {
      await paste(EXERCISE, 'const count: number = "three";');
      await shows(`${EXERCISE} .problem-note`, say("Type warning, line {line}", { line: 1 }));
    }

    const solution = solutionOf("get_ttt_winner", language);
    await paste(EXERCISE, solution);
    await press(EXERCISE, "Check");
    await shows(`${EXERCISE}[data-status=passed]`);

    await hands.goto(`${root}lessons/who-won/index.html`);
    await reach(EXERCISE);
    await shows(`${EXERCISE}[data-status=passed] .code-sheet > pre`, solution);
  }
}
