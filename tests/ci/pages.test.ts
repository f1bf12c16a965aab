import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { accessibilityFaults } from "../support/axe.ts";
import { useSite } from "../support/browser.ts";

const site = useSite();
const KINDS = [
  "",
  "outline/",
  "glossary/",
  "lessons/nested-loops/",
  "lessons/walking-a-line/",
  "exercises/value/",
];

const isAlive = (page: Page) =>
  page.waitForFunction(() => !document.querySelector("[data-when=now]:not([data-ready])"));

it.each(["light", "dark"] as const)("gives axe nothing to find in the %s theme", async (colorScheme) => {
  const page = await site.open("404.html", { colorScheme });
  for (const path of ["404.html", ...KINDS.map((kind) => `${kind}index.html`)]) {
    await page.goto(site.url(path));
    await isAlive(page);
    expect(await accessibilityFaults(page), path).toEqual([]);
  }
  await page.keyboard.press("Control+k");
  await page.keyboard.type("list");
  await page.getByRole("dialog").getByRole("link").first().waitFor();
  expect(await accessibilityFaults(page), "search").toEqual([]);
});

it("never scrolls sideways, in either language, on a phone or at 200% zoom", async () => {
  // Without scripts, so that sixty pages do not each start Python. Widgets are drawn at build time.
  const context = await site.newContext();
  await context.route(/\.js$/, (route) => route.abort());
  const page = await context.newPage();
  const under = (folder: string) => readdirSync(join(site.folder, folder)).map((id) => `${folder}/${id}/`);
  const tooWide: string[] = [];
  for (const path of new Set([...KINDS, ...under("lessons"), ...under("exercises")])) {
    await page.goto(site.url(`${path}index.html`));
    for (const width of [375, 640]) {
      await page.setViewportSize({ width, height: 800 });
      const languages = await page.evaluate(() =>
        ["python", "typescript"].filter((language) => {
          document.documentElement.dataset.language = language;
          return document.documentElement.scrollWidth > innerWidth;
        }),
      );
      tooWide.push(...languages.map((language) => `${path} in ${language} at ${width}`));
    }
  }
  expect(tooWide).toEqual([]);
});
