import { readFileSync } from "node:fs";
import type { Locator, Page } from "playwright-core";
import { expect, it } from "vitest";
import { linkTo } from "../../src/classroom/formats/link.ts";
import { readMoves } from "../../src/games/reversi/record.ts";
import { useSite } from "../support/browser.ts";
import { assignmentOf } from "../support/class.ts";
import { codeIn } from "../support/exercise.ts";
import { button, solutionOf, WIPE_OUT } from "../support/games.ts";
import { pressByKeyboard, pressKeys, tabTo } from "../support/keyboard.ts";

const site = useSite();
const ORDERED = ["def bigger(a, b):", "    if a > b:", "        return a", "    return b"];

const announced = (page: Page, words: string | RegExp) =>
  page.locator("#announcements[aria-live]").getByText(words).last().waitFor({ state: "attached" });

async function check(exercise: Locator, source: string, status: "passed" | "failed"): Promise<void> {
  const page = exercise.page();
  await tabTo(button(exercise, /^Run$/));
  await exercise.locator("[data-editor=monaco]").waitFor();
  await tabTo(exercise.locator(".code-frame"));
  await page.evaluate((text) => navigator.clipboard.writeText(text), source);
  await pressKeys(page, "Control+a", "Control+v");
  await expect.poll(() => codeIn(exercise)).toBe(source);
  await pressByKeyboard(button(exercise, /^Check$/));
  await exercise.and(page.locator(`[data-status=${status}]`)).waitFor();
  await announced(page, status === "passed" ? /Solved!/ : /Not yet/);
}

const TASKS: Record<string, (task: Locator, page: Page) => Promise<void>> = {
  async Predict(task, page) {
    await tabTo(task.getByLabel("Your prediction"));
    await page.keyboard.type("no idea");
    await pressByKeyboard(button(task, "Find out"));
    await task.getByRole("status").getByText("Not what you expected?").waitFor();
  },
  async Choose(task) {
    await pressByKeyboard(button(task, "Return it"));
    await task.getByRole("status").getByText("Yes.").waitFor();
  },
  async "Put in order"(task, page) {
    for (const line of ORDERED) {
      await tabTo(button(task, line.trim()));
      await pressKeys(
        page,
        ...ORDERED.map(() => "ArrowDown"),
        ...Array(line.search(/\S/) / 4).fill("ArrowRight"),
      );
    }
    await pressByKeyboard(button(task, "Try this order"));
    await task.getByRole("status").getByText("That is the program.").waitFor();
  },
  async Think(task) {
    await pressByKeyboard(task.locator("summary"));
    await task.locator("details[open]").waitFor();
  },
  async Exercise(task) {
    const id = String(await task.getAttribute("data-exercise"));
    if (id === "other_player") {
      await check(task, 'def other_player(player): return "X"', "failed");
      await pressByKeyboard(button(task, "Step through"));
      await tabTo(task.getByRole("slider"));
      await pressKeys(task.page(), "End");
      await task.getByText("The code has finished.").waitFor();
      await pressByKeyboard(button(task, "Show hint 1"));
      await task.locator(".hints li:focus").waitFor();
    }
    await check(task, solutionOf(id, "python"), "passed");
  },
};

it("goes from an assignment through a whole lesson to a hand-in, by keyboard alone", async () => {
  const assignment = { ...assignmentOf({ other_player: 1 }), lessons: ["functions"] };
  const page = await site.open(linkTo(assignment, ""), {
    reducedMotion: "reduce",
    permissions: ["clipboard-write"],
  });
  await pressByKeyboard(page.locator("main").getByRole("link", { name: "Start" }));
  await page.locator("[data-widget=lesson-end][data-ready]").waitFor();
  await pressKeys(page, "Tab", "Enter");
  await page.locator("main:focus").waitFor();

  const cell = page.locator(".code-cell").first();
  await pressByKeyboard(button(cell, /^Run$/));
  await cell.and(page.locator("[data-phase=done]")).waitFor();
  for (const task of await page.locator(".activity[aria-label], [data-exercise]").all()) {
    await TASKS[(await task.getAttribute("aria-label")) ?? "Exercise"](task, page);
  }
  await announced(page, "Lesson finished.");

  const handIn = button(page.getByRole("complementary", { name: "Your assignment" }), "Hand in");
  await pressByKeyboard(handIn);
  await tabTo(page.getByLabel("Your full name"));
  await page.keyboard.type("Mio");
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    pressByKeyboard(button(page, "Save my hand-in")),
  ]);
  expect(JSON.parse(readFileSync(await file.path(), "utf8"))).toMatchObject({
    student: { name: "Mio" },
    lessonsFinished: ["functions"],
    exercises: [{ id: "other_player", attempts: 2, hintsUsed: 1 }],
  });
  await page.locator(".hand-in .notice:focus").waitFor();
  await pressKeys(page, "Escape");
  await handIn.and(page.locator(":focus")).waitFor();
});

it("plays a whole game of Reversi by keyboard alone, and hears every move", async () => {
  const page = await site.open("play/index.html", { reducedMotion: "reduce" });
  await pressByKeyboard(page.locator('a[href*="reversi/"]'));
  const game = page.locator("[data-ready] [data-game][data-state=ready]");
  await tabTo(game.getByLabel("Opponent"));
  await page.keyboard.type("Two");
  await tabTo(game.getByRole("grid"));
  for (const [turn, [row, col]] of (readMoves(WIPE_OUT.join("")) ?? []).entries()) {
    await pressKeys(page, "Home", ...Array(7).fill("ArrowUp"));
    await pressKeys(page, ...Array(row).fill("ArrowDown"), ...Array(col).fill("ArrowRight"), "Enter");
    await announced(page, `${turn % 2 ? "White" : "Black"} plays ${WIPE_OUT[turn]}.`);
    await game.waitFor();
  }
  await announced(page, /Black wins/);
});
