import { copyFileSync, existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { expect, it, onTestFinished } from "vitest";
import { filesUnder } from "../../src/site/files.ts";
import { HOSTINGS, useSite } from "../support/browser.ts";

const site = useSite();

it.each(HOSTINGS)("keeps the language, the theme and the place, and searches, over %s", async (over) => {
  const page = await site.open("index.html", { over });
  await page.getByRole("button", { name: "TypeScript" }).click();
  await page.getByRole("button", { name: "Dark theme" }).click();
  await page.locator("html[data-language=typescript][data-theme=dark]").waitFor();
  await page.addInitScript(() =>
    requestAnimationFrame(() =>
      Object.assign(window, { firstPaint: { ...document.documentElement.dataset } }),
    ),
  );
  await page.getByRole("link", { name: "Start learning" }).click();
  await page.getByRole("button", { name: "Mark as finished" }).click();
  await page.getByRole("heading", { name: "Lesson finished" }).waitFor();
  expect(await page.evaluate("firstPaint")).toMatchObject({ language: "typescript", theme: "dark" });
  expect(await page.locator("[data-only=python]:visible").count()).toBe(0);
  expect(await page.locator("[data-only=typescript]:visible").count()).toBeGreaterThan(0);

  await page.getByRole("button", { name: "Search" }).click();
  await page.getByRole("searchbox").fill("qqqqq");
  await page.getByText("Nothing matches").waitFor();
  await page.getByRole("searchbox").fill("splice indexOf");
  await page.getByRole("dialog").locator("a[href*='lessons/lists/']").first().click();
  await page.waitForURL(/lessons\/lists\/index\.html#./);
  await expect.poll(async () => (await page.locator("h2:target").boundingBox())?.y).toBeLessThan(200);

  await page.locator("[data-widget=lesson-end][data-ready]").waitFor({ state: "attached" });
  const home = await site.open("outline/index.html", { over, context: page.context() });
  await home.getByRole("link", { name: /First steps.*finished/ }).waitFor();
  await page.bringToFront();
  await page.locator("#exercise-compute_location").evaluate((exercise) => exercise.scrollIntoView());
  await expect
    .poll(() => home.getByRole("link", { name: "Continue" }).getAttribute("href"))
    .toBe("../lessons/lists/index.html#exercise-compute_location");

  await home.getByRole("button", { name: "Python" }).click();
  await page.locator("html[data-language=python]").waitFor();
});

it("refers only to its own files, by relative addresses that lead somewhere", () => {
  const pages = filesUnder(site.folder).filter((file) => file.endsWith(".html"));
  const read = (file: string) => readFileSync(file, "utf8");
  const faults = pages.flatMap((page) => {
    const html = read(join(site.folder, page));
    const links = [...html.matchAll(/<(a|link|script|img|iframe)\b[^>]*? (?:href|src)="([^"]*)"/g)];
    const broken = links.filter(([, tag, address = ""]) => {
      if (address.startsWith("data:") || (tag === "a" && address.startsWith("https:"))) return false;
      if (/^(\/|\w+:)/.test(address)) return true;
      const url = new URL(address, pathToFileURL(join(site.folder, page)));
      if (url.pathname.endsWith("/") || !existsSync(url)) return true;
      return /^#[\w-]+$/.test(url.hash) && !read(fileURLToPath(url)).includes(` id="${url.hash.slice(1)}"`);
    });
    const modules = html.match(/<script[^>]*type="module"/g) ?? [];
    return [...broken.map((link) => link[2]), ...modules].map((fault) => `${page}: ${fault}`);
  });
  expect(pages.length).toBeGreaterThan(50);
  expect(faults).toEqual([]);
});

it('says "extract all first" when index.html is opened without the rest', async () => {
  const folder = mkdtempSync(join(tmpdir(), "boardwork-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  copyFileSync(join(site.folder, "index.html"), join(folder, "index.html"));
  const page = await site.open("index.html", { over: "file" });
  expect(await page.getByText("Extract all first").isVisible()).toBe(false);
  await page.goto(pathToFileURL(join(folder, "index.html")).href);
  expect(await page.getByRole("heading").allTextContents()).toEqual(["Extract all first"]);
});

it("leads home from a missing page at any depth", async () => {
  const page = await (await site.newContext()).newPage();
  const missing = site.url("lessons/no/such/index.html");
  await page.route(missing, (route) => route.fulfill({ status: 404, path: join(site.folder, "404.html") }));
  await page.goto(missing);
  await expect.poll(() => page.getByRole("link").getAttribute("href")).toBe(site.url());
});

it("says so when part of a page cannot be loaded", async () => {
  const page = await (await site.newContext()).newPage();
  await page.route(/widget.*\.js$/, (route) => route.abort());
  await page.goto(site.url("outline/index.html"));
  await page.getByText("Part of this page could not be loaded").waitFor();
  await page.getByRole("link", { name: "First steps" }).waitFor();
  await page.close();
  expect(site.faults.splice(0).filter((fault) => !fault.includes("could not be loaded"))).toEqual([]);
});

it("asks again for a cached page whose build has left the server", async () => {
  const page = await (await site.newContext()).newPage();
  const address = site.url("glossary/index.html");
  const old = (await (await fetch(address)).text())
    .replace(/(name="boardwork-build" content=")\w+/, (_, start) => start + "0".repeat(16))
    .replaceAll(/(rel="stylesheet" href="[^"]+)\.css/g, "$1-gone.css");
  await page.route(address, (route) => route.fulfill({ contentType: "text/html", body: old }), { times: 1 });
  await page.goto(address, { waitUntil: "commit" });
  await expect.poll(() => page.evaluate("performance.getEntriesByType('navigation')[0].type")).toBe("reload");
  await expect.poll(() => page.evaluate("document.fonts.size")).toBeGreaterThan(0);
});
