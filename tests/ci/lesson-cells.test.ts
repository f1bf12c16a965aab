import { expect, it } from "vitest";
import { LANGUAGE_NAMES, LANGUAGES } from "../../src/languages/language.ts";
import { accessibilityFaults } from "../support/axe.ts";
import { useSite } from "../support/browser.ts";
import { codeIn, retype } from "../support/exercise.ts";

const site = useSite();

const ENDLESS = { python: 'while True: print("again")', typescript: 'while (true) console.log("again");' };
const ASKING = {
  python: 'print("You said", input("Guess my number"))',
  typescript: 'console.log("You said", prompt("Guess my number"));',
};
const BOARD = '[["X", "O", " "], [" ", "X", " "], [" ", " ", "O"]]';

it.each(LANGUAGES)("shares one %s session between a lesson's cells", async (language) => {
  const page = await site.open("lessons/first-steps/index.html", { colorScheme: "dark" });
  await page.getByRole("button", { name: LANGUAGE_NAMES[language], exact: true }).click();
  const cell = (id: string) => page.locator(`#cell-${id}`);
  const press = (id: string, name: string) => cell(id).getByRole("button", { name, exact: true }).click();
  const shows = (id: string, text: string) => cell(id).locator(".run-view").getByText(text).first().waitFor();

  // Jumping in at the middle runs what came before, and gives no prediction away.
  await press("last-value", "Run");
  expect(await cell("last-value").locator(".run-value code").textContent()).toBe("18");
  await shows("variables", "The board has 9 squares");
  expect(await cell("join-strings").locator(".run-view").count()).toBe(0);
  await press("variables", "Run");
  await shows("variables", "The board has 9 squares");

  await retype(cell("your-game"), ASKING[language]);
  await press("your-game", "Run");
  await cell("your-game").getByLabel("Guess my number").fill("7");
  await page.keyboard.press("Enter");
  await shows("your-game", "You said 7");
  expect(await cell("first-error").locator(".run-view").count()).toBe(0);
  await press("first-error", "Run");
  await shows("first-error", "Error on line 3");

  await retype(cell("hello"), ENDLESS[language]);
  await page.keyboard.press("Control+Enter");
  await shows("hello", "The output was cut here");
  await press("hello", "Stop");
  await shows("hello", "Stopped. The session was reset");

  // The stopped cell is passed over, and the others are run again.
  await retype(cell("last-value"), `[squares, ${BOARD}][1]`);
  await page.keyboard.press("Control+Enter");
  await cell("last-value").locator("svg.board-tic-tac-toe").waitFor();

  await press("hello", "Step through");
  await cell("hello").getByText("Recording stopped after 2,000 steps").waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  await press("hello", "Restart");
  expect(await page.locator(".run-view").allTextContents()).toEqual([
    "The session was restarted, so it has forgotten its names.",
  ]);

  // Edits are kept, and none of them runs until asked.
  await page.reload();
  await expect.poll(() => codeIn(cell("hello"))).toBe(ENDLESS[language]);
  expect(await page.locator(".run-view").count()).toBe(0);
  await press("hello", "Reset");
  await press("hello", "Run all");
  await cell("your-game").getByLabel("Guess my number").waitFor();
  await shows("hello", "Hello, world!");
  await shows("first-error", "Error on line 3");
  expect(await page.locator(".monaco-editor[role=code]").count()).toBeLessThan(10);
});
