import type { Locator } from "playwright-core";
import { expect, it } from "vitest";
import { accessibilityFaults } from "../support/axe.ts";
import { useSite } from "../support/browser.ts";
import { codeIn, enterEditor, exerciseOn, projectFile, retype } from "../support/exercise.ts";

const site = useSite();

/** Where a word ends on the page. */
const placeOf = (scope: Locator, word: string) =>
  scope
    .getByText(word, { exact: true })
    .filter({ visible: true })
    .first()
    .evaluate((element) => {
      const letters = document.createRange();
      letters.selectNodeContents(element);
      const { right: x, y } = letters.getBoundingClientRect();
      return { x, y: y + scrollY };
    });

it("mounts Monaco without a jump, completes and mends Python, and never fetches the TypeScript compiler", async () => {
  const context = await site.newContext();
  const monaco = Promise.withResolvers<void>();
  await context.route("**/monaco.js", (route) => monaco.promise.then(() => route.continue()));
  const asked: string[] = [];
  context.on("request", (request) => asked.push(request.url()));
  const page = await site.open("exercises/get_ttt_winner/index.html", { context });
  const exercise = exerciseOn(page, "get_ttt_winner");
  const { root, button } = exercise;
  const frame = root.locator(".code-frame");

  // Typing starts in the stand-in and carries on in Monaco.
  await frame.locator("textarea").click();
  await page.keyboard.press("Control+End");
  await page.keyboard.type("check_b");
  const [before, box] = [await placeOf(frame, "pass"), await frame.boundingBox()];
  monaco.resolve();
  await frame.locator(".view-lines").getByText("pass").waitFor();
  const after = await placeOf(frame.locator(".view-lines"), "pass");
  expect(Math.abs(after.x - before.x)).toBeLessThanOrEqual(1);
  expect(Math.abs(after.y - before.y)).toBeLessThanOrEqual(1);
  expect(await frame.boundingBox()).toEqual(box);
  await page.keyboard.type("u");
  await page.keyboard.press("Control+Space");
  await page.locator(".suggest-widget.visible").getByText("nch_match").first().waitFor();
  await page.keyboard.press("Tab");
  expect(await codeIn(root)).toMatch(/\ncheck_bunch_match$/);

  await retype(root, "x");
  await page.keyboard.press("Home");
  await page.keyboard.press("Tab");
  expect(await codeIn(root)).toBe("    x");
  await exercise.shows("Esc then Tab leaves");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  expect(await page.locator(":focus").innerText()).toContain("Run");

  await retype(root, "if True");
  await frame.locator(".squiggly-error").waitFor();
  await retype(root, 'print "hello"');
  await root.locator(".problem-note").getByText("Python 2").waitFor();
  await retype(root, 'print(“hi”, "a “working” string")');
  await root.locator(".problem-note").getByText("curly").waitFor();
  await button("Fix it").click();
  expect(await codeIn(root)).toBe('print("hi", "a “working” string")');

  // A long program makes the editor taller, and the wheel still moves the page.
  await exercise.open("long.py", "pass\n".repeat(80));
  await exercise.shows("Opened long.py.");
  await page.evaluate(() => scrollTo(0, 0));
  await page.mouse.move(900, 500);
  await page.mouse.wheel(0, 400);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(300);
  expect(asked.filter((url) => url.endsWith("/typescript.js"))).toEqual([]);
});

it("warns of type errors without blocking, keeps editors apart, and never fetches Python", async () => {
  const context = await site.newContext();
  const asked: string[] = [];
  context.on("request", (request) => asked.push(request.url()));
  const page = await site.open("lessons/who-won/index.html", { context, over: "file" });
  await page.getByRole("button", { name: "TypeScript", exact: true }).click();
  await page.locator("html[data-language=typescript]").waitFor();
  await page.reload({ waitUntil: "commit" });
  asked.length = 0;
  // The browser restores its old place as the page loads, which would undo an earlier scroll.
  await page.waitForLoadState();
  const [first, second] = [exerciseOn(page, "check_bunch_match"), exerciseOn(page, "get_ttt_winner")];

  await retype(first.root, "const shared = 1;");
  await retype(
    second.root,
    'const shared = check_bunch_match([], "X");\nconst n: number = "one";\nconsole.log(n);',
  );
  await second.shows("Type warning, line 2");
  expect(await second.root.locator(".problem-note").textContent()).not.toContain("more)");
  await second.root.locator(".squiggly-warning").waitFor();
  await page.keyboard.press("Control+Enter");
  expect(await second.root.locator(".output").textContent()).toBe("one\n");

  await enterEditor(second.root);
  await page.keyboard.type("\nrecta");
  await page.locator(".suggest-widget.visible").getByText("ngle").first().waitFor();
  expect(await first.root.locator(".problem-note").count()).toBe(0);
  expect(asked.filter((url) => /sandbox-\w+\/.*py/.test(url))).toEqual([]);
  expect(asked.some((url) => url.endsWith("/typescript.js"))).toBe(true);
});

it("gives a phone the plain editor, with indent and symbol keys, and cuts nothing off", async () => {
  const phone = { viewport: { width: 375, height: 700 }, hasTouch: true, isMobile: true };
  const page = await site.open("exercises/check_and_clear/index.html", phone);
  const exercise = exerciseOn(page, "check_and_clear");
  const { root, button } = exercise;
  await root.locator("textarea").fill("if True");
  await button("Type :").tap();
  await page.keyboard.press("Enter");
  await page.keyboard.type("pass");
  await button("Unindent").tap();
  expect(await codeIn(root)).toBe("if True:\npass");
  await root.getByRole("button", { name: "Indent", exact: true }).tap();
  expect(await codeIn(root)).toBe("if True:\n    pass");

  expect(await exercise.check("a.py", projectFile("tests/cases/check_and_clear.rebinds.py"))).toBe("failed");
  expect(await root.locator(".evidence figcaption").allTextContents()).toEqual([
    "Before",
    "Expected after",
    "After your code",
  ]);
  expect(await root.locator(".exhibit.actual [data-marked]").count()).toBeGreaterThan(0);
  await button("Step through").tap();
  await root.getByRole("slider").waitFor();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  expect(await accessibilityFaults(page)).toEqual([]);
  expect(await root.locator(".monaco-editor").count()).toBe(0);

  await button("Use the full editor").tap();
  await root.locator(".monaco-editor .view-lines").waitFor();
});
