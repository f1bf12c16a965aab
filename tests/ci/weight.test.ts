import { expect, it } from "vitest";
import { useSite } from "../support/browser.ts";
import { ENGLISH, SPANISH } from "../support/locales.ts";
import { lessonWeights, PYTHON_BUDGET, pythonWeight, weightOfRequests } from "../support/weight.ts";

const BUDGET = 150_000;
const site = useSite();

it.each([ENGLISH, SPANISH])(
  "needs at most 150 KB gzipped, with fonts and widgets, for any lesson in $tag",
  ({ folder }) => {
    const lessons = lessonWeights(site.folder, folder);
    expect(lessons.length).toBeGreaterThan(0);
    for (const { id, bytes, styles } of lessons) {
      // Fonts are inside the stylesheet, and it asks for nothing more.
      expect(styles).toContain("data:font/woff2");
      expect(styles).not.toMatch(/@import|url\((?!["']?(data:|#))/);
      expect(bytes, id).toBeLessThanOrEqual(BUDGET);
    }
  },
);

it.each([ENGLISH, SPANISH])(
  "loads at most that in $tag before anything is touched, Monaco and Python apart",
  async ({ folder }) => {
    const [heaviest] = lessonWeights(site.folder, folder).sort((a, b) => b.bytes - a.bytes);
    const context = await site.newContext({ viewport: { width: 1366, height: 657 } });
    const paths = new Set<string>();
    context.on("request", (request) => {
      if (request.url().startsWith(site.server.url)) paths.add(request.url().slice(site.server.url.length));
    });
    const page = await site.open(`${folder}lessons/${heaviest.id}/index.html`, { context });
    // These are the last things that a page asks for by itself.
    for (const last of ["python-library", "assistant-"])
      await expect.poll(() => [...paths].join()).toContain(last);
    await page.waitForFunction(() => !document.querySelector("[data-when=now]:not([data-ready])"));
    const bytes = weightOfRequests(site.folder, [...paths]);
    expect(bytes).toBeGreaterThanOrEqual(heaviest.bytes);
    expect(bytes).toBeLessThanOrEqual(BUDGET);
  },
);

it("keeps what Python needs for a first Run within its budget", () => {
  expect(pythonWeight(site.folder).first).toBeLessThanOrEqual(PYTHON_BUDGET);
});

it.each([
  ["index.html", "python", 1280],
  ["lessons/lists/index.html", "python", 1280],
  ["lessons/lists/index.html", "typescript", 375],
])("moves nothing while %s comes to life in %s at %i px", async (path, language, width) => {
  const context = await site.newContext({ viewport: { width, height: 2400 } });
  await context.addInitScript(() => {
    const shifts: string[] = [];
    Object.assign(window, { shifts });
    new PerformanceObserver((list) => {
      for (const entry of list.getEntries() as unknown as { sources: { node?: Element }[] }[]) {
        shifts.push(
          ...entry.sources.map(({ node }) => (node?.outerHTML ?? node?.textContent ?? "").slice(0, 100)),
        );
      }
    }).observe({ type: "layout-shift", buffered: true });
  });
  // A first visit chooses the language, as a learner would; the second is measured.
  const first = await site.open("glossary/index.html", { context });
  await first.locator(`[data-ready] button[value=${language}]`).click();
  const page = await site.open(path, { context });
  await page.waitForFunction(() => !document.querySelector("[data-when=now]:not([data-ready])"));
  if (path.startsWith("lessons")) await page.locator(".monaco-editor .view-line").first().waitFor();
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  expect(await page.locator("html").getAttribute("data-language")).toBe(language);
  expect(await page.evaluate("shifts")).toEqual([]);
});

it.each([
  ["index.html", "body > footer"],
  ["lessons/lists/index.html", ".lesson"],
])("paints nothing of %s on a slow link until its first screen has come", async (path, content) => {
  const page = await (await site.newContext()).newPage();
  await page.addInitScript((selector) => {
    requestAnimationFrame(() => {
      const filled = document.querySelector(selector)?.getBoundingClientRect().bottom ?? 0;
      Object.assign(window, { firstFrame: filled >= innerHeight ? "whole" : "partial" });
    });
  }, content);
  // The styles come at once, as from the cache, so only the HTML can hold the first frame back.
  await page.route(/\.css$/, async (route) => route.fulfill({ response: await route.fetch() }));
  const network = await page.context().newCDPSession(page);
  await network.send("Network.enable");
  await network.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 0,
    downloadThroughput: 30_000,
    uploadThroughput: -1,
  });
  await page.goto(site.url(path), { waitUntil: "commit" });
  await page.waitForFunction("window.firstFrame");
  expect(await page.evaluate("firstFrame")).toBe("whole");
});
