import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "puppeteer-core";
import { expect, it } from "vitest";
import { builtSite } from "../support/build.ts";
import { useFirefox, visit } from "../support/firefox.ts";
import { samplePath } from "../support/saved-work.ts";

const firefox = useFirefox();
const EXERCISE = "[data-exercise=compute_location]";

const shows = (page: Page, selector: string, text: string) =>
  expect.poll(() => page.$eval(selector, (element) => element.textContent).catch(() => "")).toContain(text);

it("shares work among all pages and tabs of the offline copy in Firefox", async () => {
  const folder = await builtSite();
  const url = (path: string) => pathToFileURL(join(folder, path, "index.html")).href;
  const page = await firefox.browser.newPage();
  page.setDefaultTimeout(90_000);

  await visit(page, url("progress"));
  await page.waitForSelector("[data-loaded]");
  await page.evaluate("localStorage.probe = 'here'");
  await (await page.$("input[type=file]"))?.uploadFile(samplePath("backup.v1.json"));
  await shows(page, ".notice.good", "3 pieces of work added");

  await visit(page, url("exercises/compute_location"));
  // Without this, the test would pass with no shared frame at all.
  expect(await page.evaluate("localStorage.getItem('probe')")).toBeNull();
  await shows(page, `${EXERCISE} .code-sheet > pre`, "row * 3 + col");

  const lesson = await firefox.browser.newPage();
  await visit(lesson, url("lessons/lists"));
  await lesson.$eval(EXERCISE, (element) => element.scrollIntoView());
  await shows(lesson, `${EXERCISE} .code-sheet > pre`, "row * 3 + col");

  await page.bringToFront();
  await page.waitForSelector(`${EXERCISE} [data-editor=monaco]`);
  await page.click(`${EXERCISE} .monaco-host`);
  await page.keyboard.type("# fox");
  await shows(page, `${EXERCISE} .code-sheet > pre`, "# fox");
  await shows(lesson, `${EXERCISE} .code-sheet > pre`, "# fox");
  await page.keyboard.type("!");
  await page.close();
  await visit(lesson, url("exercises/compute_location"));
  await shows(lesson, `${EXERCISE} .code-sheet > pre`, "# fox!");

  await visit(lesson, url("notebook"));
  await shows(lesson, ".notebook-cards", "Ideas");
});
