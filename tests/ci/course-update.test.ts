import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { expect, it, onTestFinished } from "vitest";
import { exerciseFiles } from "../../src/cli/scaffold/exercise.ts";
import { useBrowser } from "../support/browser.ts";
import { boardwork, scratchFolder, writeFiles } from "../support/command.ts";
import { button, codeIn, typeCode } from "../support/saved-work.ts";
import { serveFolder } from "../support/server.ts";

const browsing = useBrowser();

function courseFiles(edition: "first" | "second"): Record<string, string> {
  const second = edition === "second";
  const cell = (id: string) => `\`\`\`ts cell=${id}\n// ${id}, ${edition} edition\n\`\`\``;
  const lesson = (title: string, order: number, ...blocks: string[]) =>
    [
      `---\ntitle: ${title}\npart: All\norder: ${order}\nsummary: The ${edition} edition.\ngoals: [Learn]\n---`,
      ...blocks,
    ].join("\n\n");
  const exercises = {
    ...exerciseFiles("mine", ["typescript"]),
    ...exerciseFiles("untouched", ["typescript"]),
  };
  const cells = second ? ["inserted", "plain", "edited"] : ["edited", "plain"];
  return {
    ...exercises,
    "boardwork.json": JSON.stringify({
      id: "sums",
      title: "Sums",
      tagline: "Add up.",
      languages: ["typescript"],
    }),
    "exercises/mine/starter.ts": `// mine, ${edition} edition\n`,
    "exercises/mine/suite.test.ts": `${exercises["exercises/mine/suite.test.ts"]}\n// ${edition}\n`,
    "exercises/untouched/starter.ts": `// untouched, ${edition} edition\n`,
    "lessons/one/lesson.mdx": lesson(
      "One",
      second ? 30 : 10,
      ...cells.map(cell),
      '<Exercise id="mine" />',
      '<Exercise id="untouched" />',
    ),
    "lessons/two/lesson.mdx": lesson("Two", 20, cell("other")),
  };
}

const allCode = async (page: Page) => Promise.all((await page.locator(".code-editor").all()).map(codeIn));

it("takes a new build whole, keeps work with its cell or exercise, and shares none with another course", async () => {
  const [course, host] = [scratchFolder(), scratchFolder()];
  async function build(out: string, files: Record<string, string>): Promise<void> {
    writeFiles(course, files);
    const { status, stderr } = await boardwork(["build", "--out", join(host, out)], course);
    expect(status, stderr).toBe(0);
  }
  await build("sums", courseFiles("first"));
  await build("next", courseFiles("second"));
  await build("other", {
    "boardwork.json": JSON.stringify({
      id: "other",
      title: "Other",
      tagline: "Add up.",
      languages: ["typescript"],
    }),
  });
  const server = await serveFolder(host);
  onTestFinished(server.close);
  const lesson = `${server.url}sums/lessons/one/index.html`;

  const context = await browsing.newContext({ hasTouch: true, viewport: { width: 1280, height: 2000 } });
  const [page, second] = [await context.newPage(), await context.newPage()];
  await page.goto(lesson);
  await typeCode(page.locator(".lesson-cell").first(), "// my cell");
  await typeCode(page.locator("[data-exercise=mine]"), "// my exercise");
  await second.goto(`${server.url}sums/progress/index.html`);
  await button(second, "Keep offline").click();
  await button(second, "Remove the stored course").waitFor();
  const visitor = await (await browsing.newContext()).newPage();
  await visitor.goto(lesson);
  await visitor.locator("[data-widget=update-everywhere][data-ready]").waitFor({ state: "attached" });

  // The upload is not finished: one page on the server is still the old one.
  const late = join(host, "sums/lessons/two/index.html");
  const old = readFileSync(late);
  rmSync(join(host, "sums"), { recursive: true });
  cpSync(join(host, "next"), join(host, "sums"), { recursive: true });
  writeFileSync(late, old);
  const outcome = await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (installing?.state === "installing") await new Promise(requestAnimationFrame);
    return installing?.state;
  });
  expect(outcome).toBe("redundant");

  cpSync(join(host, "next"), join(host, "sums"), { recursive: true });
  await page.reload();
  await button(page, "Update now").waitFor();
  await expect
    .poll(() => allCode(page))
    .toEqual(["// my cell", "// plain, first edition", "// my exercise", "// untouched, first edition"]);
  // The page's own requests end with the type checker. A run of others is under way as the learner presses the button.
  await page.waitForFunction(() =>
    performance.getEntriesByType("resource").some(({ name }) => /editor-\w+\/typescript\.js$/.test(name)),
  );
  const [label] = await Promise.all([
    button(page, "Update now").evaluate(async (update) => {
      for (let count = 0; count < 100; count++) setTimeout(() => fetch("../../icon-192.png"), count * 10);
      update.click();
      await new Promise((drawn) => setTimeout(drawn));
      return update.textContent;
    }),
    page.waitForEvent("load"),
    second.waitForEvent("load"),
  ]);
  expect(label).toBe("Updating…");
  const updated = [
    "// inserted, second edition",
    "// plain, second edition",
    "// my cell",
    "// my exercise",
    "// untouched, second edition",
  ];
  await expect.poll(() => allCode(page)).toEqual(updated);
  await expect.poll(() => page.evaluate(async () => (await caches.keys()).length)).toBe(1);

  // Someone who never chose "Keep offline" is told too.
  await visitor.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await button(visitor, "Update now").click();
  await visitor.getByText("The second edition.").waitFor();

  await second.goto(`${server.url}other/lessons/one/index.html`);
  await typeCode(second.locator(".lesson-cell").first(), "// elsewhere");
  await second.reload();
  await expect
    .poll(() => allCode(second))
    .toEqual([
      "// elsewhere",
      updated[1],
      "// edited, second edition",
      "// mine, second edition",
      updated[4],
    ]);
  await server.close();
  await page.reload();
  await expect.poll(() => allCode(page)).toEqual(updated);
});
