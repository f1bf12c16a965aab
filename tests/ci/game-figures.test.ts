import { expect, it } from "vitest";
import { useSite } from "../support/browser.ts";
import { button, solutionOf } from "../support/games.ts";

const site = useSite();

it("the home page plays a game of tic-tac-toe", async () => {
  const page = await site.open("index.html");
  const game = page.locator("[data-ready] .home-game");
  const status = game.locator(".game-status");
  while ((await status.innerText()).startsWith("Your move")) {
    await button(game, "empty").first().click();
    await status.filter({ hasNotText: "Thinking" }).waitFor();
  }
  expect(await status.innerText()).toMatch(/^(You win!|The computer wins\.|A draw\.)$/);
});

it("the game tree opens level by level, and passes values up", async () => {
  const page = await site.open("play/tic-tac-toe/index.html");
  await page.locator(".game-tree").scrollIntoViewIfNeeded();
  const tree = page.locator("[data-ready] .game-tree");
  const note = tree.locator("> .game-note");
  for (let level = 1; level < 3; level++) await button(tree, "Open the next level").click();
  expect(await note.innerText()).toBe("The whole tree: 10 boards, with 5 finished games.");
  for (let level = 3; level >= 0; level--) await button(tree, "Pass values up").click();
  expect(await tree.locator(".tree-value").allInnerTexts()).toEqual([
    "1",
    "1",
    "−1",
    "−1",
    "1",
    "1",
    "−1",
    "−1",
    "1",
    "1",
  ]);

  await tree.getByText("Start from another position").click();
  await button(tree, /^O$/).click();
  for (let level = 1; level >= 0; level--) await button(tree, "Pass values up").click();
  expect(await note.innerText()).toContain("The top board is worth −1: O wins.");
});

it("clicks on a board call the learner's functions, and show their picture and memory", async () => {
  const page = await site.open("lessons/drawing-the-game/index.html");
  const exercise = page.locator('[data-exercise="play_marks"]');
  await exercise.scrollIntoViewIfNeeded();
  const buffer = Buffer.from(solutionOf("play_marks", "typescript"));
  await exercise
    .locator("input[type=file]")
    .setInputFiles({ name: "mine.ts", mimeType: "text/plain", buffer });
  await exercise.getByText("Opened mine.ts").waitFor();
  await page.locator('[data-game="click-board"]').scrollIntoViewIfNeeded();
  const board = page.locator('[data-ready] [data-game="click-board"]');
  await button(board, "row 0, column 1").click();
  await board.getByText("play_x(0, 1)").waitFor();
  await button(board, "row 2, column 0").click();
  await board.getByText('[".", "X", ".", ".", ".", ".", "O", ".", "."]').waitFor();
  expect(await board.locator(".picture circle").count()).toBe(1);
  await button(board, "Clear the board").click();
  await board.getByText("reset_game()").waitFor();
  expect(await board.locator(".picture line").count()).toBe(4);
});
