import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, it, onTestFinished } from "vitest";
import { builtSite } from "../support/build.ts";
import { useFirefox, visit } from "../support/firefox.ts";
import { serveFolder } from "../support/server.ts";

const firefox = useFirefox();

it("keeps the language, the theme and the fonts from page to page on file://", async () => {
  const folder = await builtSite();
  const url = (path: string) => pathToFileURL(join(folder, path)).href;
  const page = await firefox.browser.newPage();
  const CHOSEN = "html[data-language=typescript][data-theme=dark]";
  await visit(page, url("index.html"));
  await page.locator("[data-ready] button[value=typescript]").click();
  await page.locator("[aria-label='Dark theme']").click();
  await page.waitForSelector(CHOSEN);

  // By a link, the choice is there before any of the page's own scripts has loaded.
  await page.evaluateOnNewDocument(() =>
    document.addEventListener(
      "readystatechange",
      () => Object.assign(window, { early: document.documentElement.dataset.language }),
      { once: true },
    ),
  );
  await page.locator(".resume a").click();
  await page.waitForSelector("[data-widget=lesson-end][data-ready]");
  expect(await page.evaluate("[window.early, location.search]")).toEqual(["typescript", ""]);
  const fonts = await page.evaluate("[...document.fonts].map((font) => font.status)");
  expect(new Set(fonts as string[])).toEqual(new Set(["loaded"]));

  // Opened by itself, a page learns it from the store.
  await visit(page, url("glossary/index.html"));
  await page.waitForSelector(CHOSEN);
});

it("lets a learner leave a page whose stylesheets are still on their way", async () => {
  const server = await serveFolder(await builtSite());
  onTestFinished(server.close);
  const page = await firefox.browser.newPage();
  const elsewhere = `${server.url}icon-192.png`;
  await visit(page, elsewhere);
  server.stalled = /\.css$/;
  await page.evaluate("void location.assign('glossary/index.html')");
  await expect.poll(() => page.evaluate("!!document.querySelector('link[rel=stylesheet]')")).toBe(true);

  // Leaving cancels the stylesheets, which Firefox tells the page as an error.
  await visit(page, elsewhere);
  expect(server.requests.filter((path) => path.includes("glossary"))).toHaveLength(1);
});
