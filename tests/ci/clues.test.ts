import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Locator } from "playwright-core";
import { afterAll, describe, expect, it } from "vitest";
import { linkTo, readLink } from "../../src/classroom/formats/link.ts";
import { courseFiles } from "../../src/cli/scaffold/course.ts";
import { programFiles } from "../../src/cli/scaffold/program.ts";
import { useSite } from "../support/browser.ts";
import { handInOf } from "../support/class.ts";
import { boardwork, writeFiles } from "../support/command.ts";
import { codeIn, enterEditor, exerciseOn } from "../support/exercise.ts";

const root = mkdtempSync(join(tmpdir(), "clues-"));
afterAll(() => rmSync(root, { recursive: true }));

const PYTHON = `def above(scores, limit):
    count = 0
    for score in scores:
        if score > limit:
            count += 1
    return count
`;
const TYPESCRIPT = `function above(scores: number[], limit: number): number {
  let count = 0;
  for (const score of scores) {
    if (score > limit) {
      count += 1;
    }
  }
  return count;
}
`;
const slipped = (source: string) => source.replace("score > limit", "score >= limit");
const LAPTOP = { viewport: { width: 1366, height: 657 }, over: "file" } as const;

const site = useSite(async () => {
  const files = courseFiles("Scores", ["python", "typescript"]);
  const lesson = "lessons/welcome/lesson.mdx";
  writeFiles(root, {
    ...files,
    ...programFiles("sum", ["python", "typescript"]),
    [lesson]: `${files[lesson]}\n<Exercise id="above" />\n\n<Exercise id="sum" />\n`,
    "exercises/above/exercise.mdx": `---\ntitle: High scores\nnames: [above]\nlevel: stretch\nhints:\n  - Keep a count.\n---\n\n${"Count the scores that are above the limit.\n\n".repeat(12)}`,
    "exercises/above/starter.py": "def above(scores, limit):\n    pass\n",
    "exercises/above/starter.ts": "function above(scores: number[], limit: number): number {\n}\n",
    "exercises/above/solution.py": PYTHON,
    "exercises/above/solution.ts": TYPESCRIPT,
    "exercises/above/suite.test.ts": `import { expect, it } from "vitest";
import { above } from "./solution";
it("counts high scores", () => expect(above([1, 7, 9], 5)).toBe(2));
it("leaves out the limit itself", () => expect(above([2, 5, 8, 5], 5)).toBe(1));
it("may find none", () => expect(above([3, 1], 8)).toBe(0));
it("may find all", () => expect(above([4, 6, 9, 7], 2)).toBe(4));
`,
  });
  const { status, stderr } = await boardwork(["build"], root);
  expect(status, stderr).toBe(0);
  return join(root, "dist");
});

const studied = (scope: Locator) => scope.locator(".clues[data-tutor=done]").waitFor();

/** Whether all of it is on screen, and none of it under the site's header. */
const inView = (part: Locator) =>
  part.first().evaluate((element) => {
    const { top, bottom } = element.getBoundingClientRect();
    const header = document.querySelector(".site-header")?.getBoundingClientRect().bottom ?? 0;
    return top >= Math.max(0, header) - 1 && bottom <= innerHeight + 1;
  });

describe("the tutor, offline", () => {
  it.each([
    ["a.py", PYTHON, "lessons/welcome/index.html"],
    ["a.ts", TYPESCRIPT, "exercises/above/index.html"],
  ])(
    "gives clues about %s one at a time, with the task, code and failure in view",
    async (name, right, path) => {
      const page = await site.open(path, LAPTOP);
      const above = exerciseOn(page, "above");
      await enterEditor(above.root);
      expect(await above.check(name, slipped(right))).toBe("failed");
      const failure = above.root.locator(".lead-failure");
      await failure.waitFor();
      const place = await failure.boundingBox();
      await studied(above.root);
      expect(await failure.boundingBox()).toEqual(place);
      for (const part of [".exercise-prompt", ".code-editor", ".lead-failure .evidence", ".clues button"])
        expect(await inView(above.root.locator(part)), part).toBe(true);

      const clues = above.root.getByRole("list", { name: "Clues" }).getByRole("listitem");
      expect(await clues.count()).toBe(0);
      await above.button("Show a clue").click();
      expect(await clues.allInnerTexts()).toEqual([expect.stringMatching(/above\(.*should give/)]);
      expect(await above.root.locator(".line-clue").count()).toBe(0);
      await above.button("Show the next clue").click();
      expect(await clues.last().innerText()).toBe("Look at line 4.");
      await above.root.locator(".monaco-editor .line-clue").first().waitFor({ state: "attached" });
      await above.button("Show the next clue").click();
      expect(await clues.last().innerText()).toMatch(/score >= limit.*\?/);
      await above.button("Show the change").click();
      expect(await clues.locator("ins").innerText()).toMatch(/\+ +if \(?score > limit/);
      expect(await codeIn(above.root)).toBe(slipped(right));

      await above.button("Step to where it goes wrong").click();
      expect(await above.root.locator(".stepper .line-current").innerText()).toMatch(/score >= limit/);

      await enterEditor(above.root);
      await page.keyboard.type(" ");
      await above.shows("These clues are about the code as it was.");
      await expect.poll(() => above.root.locator(".line-clue").count()).toBe(0);
      // Clues count as hints, but use up none of the author's.
      await above.button("Show hint 1 of 1").click();
      await above.shows("Keep a count.");
      await page.goto(site.url("progress/index.html", "file"));
      await page.getByText(/5 hints/).waitFor({ state: "attached" });
    },
  );

  it("marks a whole program's line in a phone's editor, and fits the stepper on its screen", async () => {
    const phone = { viewport: { width: 375, height: 600 }, isMobile: true, hasTouch: true };
    const page = await site.open("exercises/sum/index.html", { ...phone, over: "file", colorScheme: "dark" });
    const sum = exerciseOn(page, "sum");
    await sum.check("a.py", "a = int(input())\nb = int(input())\ntotal = a - b\nprint(total)\n");
    await studied(sum.root);
    await sum.button("Show a clue").click();
    await sum.button("Show the next clue").click();
    expect(await sum.root.locator("[data-editor=plain] .line-clue").innerText()).toMatch("total = a - b");
    await sum.button("Step to where it goes wrong").click();
    expect(await sum.root.locator(".stepper .line-current").innerText()).toMatch("total = a - b");
    for (const part of [".player-controls", ".call-stack"])
      await expect.poll(() => inView(sum.root.locator(part)), { message: part }).toBe(true);
  });

  it("says when it has no diagnosis, and offers a failing call and then the solution's lines", async () => {
    const page = await site.open("exercises/sum/index.html", LAPTOP);
    const sum = exerciseOn(page, "sum");
    await sum.check(
      "a.ts",
      'const a = Number(prompt());\nconst b = Number(prompt());\nconsole.log(Math.hypot(a, b).toFixed(3).split("").join("?"));\n',
    );
    await studied(sum.root);
    await sum.shows("The tutor found nothing more.");
    expect(await sum.button("lines in order").count()).toBe(0);
    await sum.root.locator(".clues button").first().click();
    await sum.shows(/when you type/);
    await sum.button("lines in order").click();
    expect(await sum.root.locator(".order-lines li").count()).toBe(3);
    await sum.shows("You have opened it before.");
  });
});

it("clues obey an assignment's switches, and the teacher sees the class by diagnosis", async () => {
  const teacher = await site.open("teach/index.html");
  const press = (name: string) => teacher.getByRole("button", { name }).click();
  await press("New assignment");
  await teacher.getByLabel("Title").fill("Scores");
  await press("exercises in Welcome");
  await teacher.getByRole("checkbox", { name: "High scores above" }).check();
  await press("Save and share");
  await teacher.getByLabel("At what address").fill("school.example");
  await teacher.keyboard.press("Enter");
  const assignment = readLink(await teacher.getByLabel("Link for students").inputValue());
  await teacher.keyboard.press("Escape");

  for (const hints of [true, false]) {
    const link = linkTo({ ...assignment, hints, solutions: false }, site.url(""));
    const page = await site.open(link.slice(site.url("").length));
    await page.getByText("0 of 1 done").first().waitFor();
    await page.getByRole("link", { name: "High scores" }).first().click();
    const above = exerciseOn(page, "above");
    await above.shows("Your assignment turns off");
    await above.check("a.ts", slipped(TYPESCRIPT));
    await above.root.locator(".lead-failure").waitFor();
    expect(await above.root.locator(".clues").count()).toBe(Number(hints));
    if (!hints) continue;
    await studied(above.root);
    for (const name of ["a clue", "next clue", "next clue"]) await above.button(name).click();
    await above.shows("the change itself is not shown");
    expect(await above.button("Show the change").count()).toBe(0);
  }

  const programs = {
    Ada: slipped(TYPESCRIPT),
    Bob: slipped(TYPESCRIPT).replaceAll("count", "n"),
    Cy: TYPESCRIPT.replace("count = 0", "count = 1"),
  };
  await teacher.getByRole("link", { name: "Mark", exact: true }).click();
  await teacher.getByLabel("Choose files or a zip").setInputFiles(
    Object.entries(programs).map(([name, source]) => ({
      name: `${name}.json`,
      mimeType: "application/json",
      buffer: Buffer.from(handInOf(assignment, name, { above: { language: "typescript", source } })),
    })),
  );
  await teacher.locator(".drop-zone").getByText("Marked 3 hand-ins.").waitFor();
  await press("What to reteach");
  await teacher.getByText("The tutor has studied 3 of 3").waitFor();
  expect(await teacher.locator(".reteach li", { hasText: "In one of these" }).allTextContents()).toEqual([
    expect.stringMatching(/^2 students.*score >= limit.*Ada.*Bob/),
    expect.stringMatching(/^1 student.*Cy/),
  ]);
});

it("the outline tells apart untouched, tried and passed, and shows levels", async () => {
  const page = await site.open("lessons/welcome/index.html", LAPTOP);
  await exerciseOn(page, "above").check("a.ts", TYPESCRIPT);
  await exerciseOn(page, "sum").check("a.ts", "console.log(1);");
  for (const path of ["lessons/welcome", "outline"]) {
    await page.goto(site.url(`${path}/index.html`, "file"));
    const links = page.locator(":is(.side-part, .contents-part) .exercise-link");
    await expect
      .poll(() => links.allTextContents())
      .toEqual(["Twice", "High scores stretch (passed)", "Sum (tried)"]);
  }
});

it("Enter after a colon indents at once, before Monaco arrives and before it has coloured the code", async () => {
  const context = await site.newContext();
  const arrived = Promise.withResolvers<void>();
  await context.route(/monaco/, (route) => arrived.promise.then(() => route.continue()));
  const page = await site.open("exercises/sum/index.html", { context });
  const { root } = exerciseOn(page, "sum");
  await root.locator(".plain-editor").fill("if a:");
  await page.keyboard.press("Enter");
  await expect.poll(() => codeIn(root)).toBe("if a:\n    ");
  arrived.resolve();
  await enterEditor(root);
  // All in one task, so that the editor has no idle moment, as on a busy machine.
  await page.evaluate(() => {
    const type = (text: string) => document.execCommand("insertText", false, text);
    const enter = () => {
      document.activeElement?.dispatchEvent(
        new KeyboardEvent("keydown", { key: "Enter", keyCode: 13, bubbles: true }),
      );
      type("\n");
    };
    for (const line of ["b = 1", "c = 2", "if b:"]) {
      for (const letter of line) type(letter);
      enter();
    }
  });
  await expect.poll(() => codeIn(root)).toBe("if a:\n    b = 1\n    c = 2\n    if b:\n        ");
});
