import { expect, it, onTestFinished } from "vitest";
import { HOSTINGS } from "../support/browser.ts";
import { useFirefox, visit } from "../support/firefox.ts";
import { type Hands, mainJourney } from "../support/journey.ts";

const firefox = useFirefox();
/** What Firefox logs when Stop ends a worker in the middle of Python. No script of the page's threw it. */
const WORKER_ENDED = "uncaught exception: undefined";

it.each(HOSTINGS)("takes a learner through the main journey in Firefox, over %s", async (over) => {
  const page = await firefox.browser.newPage();
  onTestFinished(() => page.close());
  page.setDefaultTimeout(90_000);
  const uncaught: unknown[] = [];
  page.on("pageerror", (error) => String(error).endsWith(WORKER_ENDED) || uncaught.push(error));
  const hands: Hands = {
    goto: (url) => visit(page, url),
    evaluate: (expression) => page.evaluate(expression),
    click: (selector) => page.locator(selector).click(),
    press: (within, button) => page.locator(`${within} button::-p-text(${button})`).click(),
    type: (text) => page.keyboard.type(text),
    async control(key) {
      await page.keyboard.down("Control");
      await page.keyboard.press(key);
      await page.keyboard.up("Control");
    },
  };
  await mainJourney(hands, over);
  expect(uncaught).toEqual([]);
});
