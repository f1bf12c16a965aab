import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Locator, Page } from "playwright-core";
import { describe, expect, it } from "vitest";
import { type Hosting, useSite } from "../support/browser.ts";
import { assignmentOf, handInOf, program } from "../support/class.ts";
import { cutOff } from "../support/cut-off.ts";
import { exerciseOn, projectFile } from "../support/exercise.ts";
import { button } from "../support/games.ts";
import { ALL_LOOKS, inspect as inspectView, LIGHT_LOOKS } from "../support/inspect.ts";
import { ENGLISH, SPANISH } from "../support/locales.ts";
import { chooseFile, samplePath } from "../support/saved-work.ts";

const site = useSite();

/** Colours are the same in every locale, so Spanish is seen in one theme. `BOARDWORK_HOSTING=http` serves it too. */
const SWEEPS = [
  { ...ENGLISH, over: "http" as Hosting, looks: ALL_LOOKS },
  { ...SPANISH, over: (process.env.BOARDWORK_HOSTING ?? "file") as Hosting, looks: LIGHT_LOOKS },
];

const ERROR_ON_LINE =
  "{place, select, earlier {Error on line {line} of an earlier cell} program {Error on line {line} of your code} other {Error on line {line}}}";
const WORK_ADDED = "{count, plural, one {# piece} other {# pieces}} of work added";
const anyCount = (words: string) => new RegExp(words.replace("99", "\\d+"));

const newTab = async () => (await site.newContext({ reducedMotion: "reduce" })).newPage();

describe.each(SWEEPS)("in $tag, over $over", ({ tag, folder, say, over, looks }) => {
  const run = new RegExp(`^${say("Run", {}, "button")}$`);

  const inspect = (page: Page, view: string) => inspectView(page, `${view}.${tag}`, looks);

  async function visit(page: Page, path: string): Promise<void> {
    await page.goto(site.url(folder + (path.endsWith(".html") ? path : `${path}index.html`), over));
    await page.waitForFunction(() => !document.querySelector("[data-when=now]:not([data-ready])"));
  }

  async function inspectDialog(opener: Locator, view: string, shown = "button"): Promise<void> {
    const page = opener.page();
    await opener.click();
    await page.getByRole("dialog").locator(shown).first().waitFor();
    await inspect(page, view);
    await page.keyboard.press("Escape");
  }

  it("has nothing wrong or cut off on the pages for reading", async () => {
    const page = await newTab();
    for (const path of ["", "404.html", "assignment/lms/", "teach/live/", "outline/", "glossary/", "play/"]) {
      await visit(page, path);
      await inspect(page, path.match(/\w+/g)?.join("-") ?? "home");
    }
    await page.keyboard.press("Control+k");
    await page.keyboard.type("list");
    await page.getByRole("dialog").getByRole("link").first().waitFor();
    await inspect(page, "search");
    await visit(page, "lessons/walking-a-line/");
    await inspect(page, "lesson-with-figures");
  });

  it("has nothing wrong or cut off in a lesson and an exercise at work", async () => {
    const page = await newTab();
    await visit(page, "lessons/first-steps/");
    const cell = (id: string) => page.locator(`#cell-${id}`);
    await button(cell("first-error"), run).click();
    await cell("first-error")
      .getByText(say(ERROR_ON_LINE, { line: 3, place: "here" }))
      .waitFor();
    await button(cell("snakes"), say("Step through")).click();
    await cell("snakes").getByRole("slider").press("End");
    await button(page, say("Try this order")).click();
    await inspect(page, "lesson");

    await visit(page, "lessons/making-choices/");
    await button(cell("guess"), run).click();
    await cell("guess").getByLabel("Guess my number").waitFor();
    await inspect(page, "lesson-asking");

    await visit(page, "exercises/get_ttt_winner/");
    const exercise = exerciseOn(page, "get_ttt_winner");
    async function check(source: string): Promise<void> {
      await exercise.open("mine.py", source);
      await exercise.button(say("Check", {}, "button")).click();
      await exercise.verdict();
    }
    await check(projectFile("exercises/get_ttt_winner/mistakes/one-diagonal.py"));
    await exercise.root.locator(".exercise-help button").first().click();
    await exercise.button(say("Try this call")).click();
    await exercise.button(say("Step through")).click();
    await exercise.root.getByRole("slider").press("ArrowRight");
    await exercise.root.locator(".monaco-editor .view-lines").first().waitFor();
    await inspect(page, "exercise-failed");
    await inspectDialog(exercise.button(say("History")), "history");
    await check(projectFile("exercises/get_ttt_winner/solution.py"));
    await exercise.button(say("Show the model solution")).click();
    await exercise.shows(say("One way to write it"));
    await inspect(page, "exercise-passed");
  });

  it("has nothing wrong or cut off in the games", async () => {
    const page = await newTab();
    const firstMoves: Record<string, string> = {
      "tic-tac-toe": say("row {row}, column {column}: empty", { row: 0, column: 0 }),
      tetris: say("Start"),
      reversi: say("legal move"),
    };
    const games = readdirSync(join(site.folder, "play")).filter((name) => name !== "index.html");
    expect(games).toEqual(expect.arrayContaining(Object.keys(firstMoves)));
    for (const id of games) {
      await visit(page, `play/${id}/`);
      const game = page.locator("[data-game][data-state=ready]");
      if (firstMoves[id]) await button(game, firstMoves[id]).first().click();
      await game.waitFor();
      await inspect(page, `play-${id}`);
    }
  });

  it("has nothing wrong or cut off where work is kept and handed in", async () => {
    const page = await newTab();
    await visit(page, "notebook/");
    await page
      .getByText(say("No notebooks yet. Start a new one, or import one from Jupyter or Colab."))
      .waitFor();
    await inspect(page, "notebooks");
    await chooseFile(page, "ideas.ipynb", readFileSync(samplePath("notebook.v4.5.ipynb")));
    await page.locator(".notebook-cell [data-editor=monaco]").first().waitFor();
    await inspect(page, "notebook");

    await visit(page, "progress/");
    await chooseFile(page, "backup.json", readFileSync(samplePath("backup.v1.json")));
    await page
      .locator("main")
      .getByText(anyCount(say(WORK_ADDED, { count: 99 })))
      .waitFor();
    await inspect(page, "progress");
    await inspectDialog(button(page, say("Remove my work from this computer")), "remove-work");

    await visit(page, "assignment/");
    await chooseFile(page, "homework.json", JSON.stringify(assignmentOf({ compute_location: 4, value: 1 })));
    await page.locator(".homework").waitFor();
    await inspect(page, "assignment");
    await inspectDialog(button(page.locator(".homework"), say("Hand in")), "hand-in", "form");
  });

  it("has nothing wrong or cut off on the teacher's pages", async () => {
    const page = await newTab();
    const assignment = assignmentOf({ compute_location: 4, get_ttt_winner: 1 });
    for (const kind of ["notes", "projector"]) {
      await visit(page, `teach/${kind}/nested-loops/`);
      await inspect(page, kind);
    }
    await visit(page, "teach/write/");
    await button(page, say("New exercise")).click();
    await page.locator(".write-form").waitFor();
    await inspect(page, "new-exercise");
    await visit(page, "teach/");
    await button(page, say("New assignment")).click();
    await page.locator("form").waitFor();
    await inspect(page, "new-assignment");
    await button(page, say("Cancel")).click();
    await chooseFile(page, "homework.json", JSON.stringify(assignment));
    await inspectDialog(button(page, say("Share")), "share", "input");
    await inspect(page, "teach");

    await page.getByRole("link", { name: say("Mark", {}, "verb: to mark hand-ins"), exact: true }).click();
    const answers = { "Ada Lovelace": "solution.ts", "Zoë Müller": "mistakes/never-finds-a-line.ts" };
    await page.getByLabel(say("Choose files or a zip")).setInputFiles(
      Object.entries(answers).map(([name, path]) => ({
        name: `${name}.json`,
        mimeType: "application/json",
        buffer: Buffer.from(
          handInOf(assignment, name, { get_ttt_winner: program(`get_ttt_winner/${path}`) }),
        ),
      })),
    );
    await page
      .locator(".drop-zone")
      .getByText(say("{count, plural, one {Marked # hand-in.} other {Marked # hand-ins.}}", { count: 2 }))
      .waitFor();
    await inspect(page, "marks");
    await inspectDialog(button(page, /^[✗◐].*Müller/), "student-work", "svg.board");
    await button(page, say("What to reteach")).click();
    await inspect(page, "reteach");
    await button(page, new RegExp(`^${say("Export")}$`)).click();
    await inspect(page, "export");
  });
});

it("notices words that are cut off, and a page that scrolls sideways", async () => {
  const page = await newTab();
  const wide = '<p style="width: 2000px; text-align: right">far</p>';
  await page.setContent(`<!doctype html><div style="overflow: auto">${wide}</div>`);
  expect(await cutOff(page)).toEqual([]);
  await page.setContent(`<!doctype html><div style="overflow: hidden">${wide}</div>`);
  expect(await cutOff(page)).toEqual(['p "far" is cut off']);
  await page.setContent(`<!doctype html>${wide}`);
  expect(await cutOff(page)).toContain('html "far" scrolls sideways');
});
