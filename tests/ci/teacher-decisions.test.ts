import { readFileSync } from "node:fs";
import type { Locator, Page } from "playwright-core";
import { expect, it } from "vitest";
import { accessibilityFaults } from "../support/axe.ts";
import { useSite } from "../support/browser.ts";
import { assignmentOf, handInOf, program } from "../support/class.ts";
import { boardwork, scratchFolder } from "../support/command.ts";

const site = useSite();

const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole("button", { name, exact: true });
const file = (name: string, content: string) => ({
  name,
  mimeType: "text/plain",
  buffer: Buffer.from(content),
});

/** True of the TypeScript solution. Python's `%` gives 2. */
const ONE_LANGUAGE_SUITE = `import { expect, it } from "vitest";
import { row_and_col } from "./solution";
it("goes on before the board", () => expect(row_and_col(-1)).toEqual([-1, -1]));`;

it("keeps the assignment form through Back and a reload, and asks for the date of a due time", async () => {
  const page = await site.open("teach/index.html", { over: "file" });
  await button(page.locator("[data-ready]"), "New assignment").click();
  await page.getByLabel("Title").fill("Week 4");
  await page.getByLabel("Due time").fill("16:00");
  await page.getByRole("searchbox").fill("compute_location");
  await page.getByRole("checkbox", { name: "compute_location" }).check();
  await page.goBack();
  await page.getByText("You have not saved your changes to “Week 4”.").waitFor();
  await button(page, "Continue").click();
  await page.reload();
  expect(await page.getByLabel("Title").inputValue()).toBe("Week 4");
  await button(page, "Save and share").click();
  await page.getByText("The due time has no date.").waitFor();
  await page.getByLabel("Due date").fill("2037-03-05");
  await button(page, "Save and share").click();
  expect(await page.locator(".kept-assignment").innerText()).toMatch(/1 exercise.*5 Mar 2037, 16:00/);
  expect(await button(page, "Continue").count()).toBe(0);
  await page.keyboard.press("Escape");
  expect((await page.locator(".kept-assignment").boundingBox())?.y).toBeGreaterThan(0);
});

it("keeps a given mark through new points and Delete, and tries a private suite in each language", async () => {
  const assignment = {
    ...assignmentOf({ row_and_col: 5 }),
    editedAt: "2020-01-01T00:00:00.000Z",
    languages: ["typescript" as const],
  };
  const page = await site.open("teach/index.html");
  const mark = () => page.getByRole("link", { name: "Mark", exact: true }).click();
  await page
    .locator("[data-ready]")
    .getByLabel("Open an assignment or gradebook")
    .setInputFiles(file("a.json", JSON.stringify(assignment)));
  await mark();
  const work = { row_and_col: program("row_and_col/solution.ts") };
  await page
    .getByLabel("Choose files or a zip")
    .setInputFiles(["Ada", "Bob"].map((name) => file(`${name}.json`, handInOf(assignment, name, work))));
  await page.locator(".drop-zone").getByText("Marked 2 hand-ins.").waitFor();
  await button(page, /^✓ 5: Ada/).click();
  await page.getByLabel("Your own mark").fill("4");
  await page.keyboard.press("Escape");
  await button(page, "Private suites").click();
  await page.getByLabel("a suite for").setInputFiles(file("one.test.ts", ONE_LANGUAGE_SUITE));
  await button(page, "Remove").waitFor();

  await page.goto(site.url("teach/index.html"));
  await button(page, "Edit").click();
  await page.getByLabel("Points for").fill("50");
  await page.getByRole("checkbox", { name: "Python", exact: true }).check();
  await button(page, "Save and share").click();
  await page.getByLabel("At what address").waitFor();
  await page.keyboard.press("Escape");
  await button(page, "Delete").click();
  await button(page, "Undo").waitFor();
  await page.reload();
  await page.getByText("Deleted assignments (1)").click();
  expect(await accessibilityFaults(page)).toEqual([]);
  await button(page, "Bring back").click();
  await mark();
  await button(page, /^✎ 40: Ada/).waitFor();

  const complaint = "The model solution in Python fails its test “goes on before the board”";
  await button(page, "Mark all again").click();
  await page.locator(".drop-zone").getByText(complaint).waitFor();
  await button(page, /^Private suites/).click();
  await page.getByLabel("a suite for").setInputFiles(file("two.test.ts", ONE_LANGUAGE_SUITE));
  await page.getByText(`two.test.ts was not added. ${complaint}`).waitFor();

  await page.goto(site.url("teach/index.html"));
  await button(page, "Delete").click();
  await page.getByText("Deleted assignments (1)").click();
  await button(page, "Delete for good").click();
  await button(page.getByRole("dialog"), "Delete for good").click();
  await page.getByText("Deleted assignments (1)").waitFor({ state: "detached" });
});

it("exports no mark that another suite gave", async () => {
  const page = await site.open("teach/mark/index.html");
  const gradebook = readFileSync(new URL("../samples/gradebook.v1.json", import.meta.url), "utf8");
  await page.getByLabel("Open an assignment or gradebook").setInputFiles(file("g.json", gradebook));
  await button(page, "Export").click();
  const [saved] = await Promise.all([page.waitForEvent("download"), button(page, "Save the CSV").click()]);
  expect(readFileSync(await saved.path(), "utf8")).toContain('"Müller, Zoë",00417,not marked,,5');
});

it("takes back “Hand-in saved” when the code changes, and names the older code that it would send", async () => {
  const assignment = { ...assignmentOf({ compute_location: 1 }), languages: ["typescript"] };
  const page = await site.open("assignment/index.html");
  await page
    .locator("[data-ready]")
    .getByLabel("Open an assignment file")
    .setInputFiles(file("a.json", JSON.stringify(assignment)));
  await page.locator("main").getByRole("link", { name: "Start" }).click();
  const opener = page.locator('[data-ready] [data-exercise="compute_location"] input[type=file]');
  const banner = page.getByRole("complementary", { name: "Your assignment" });
  await opener.setInputFiles(file("a.ts", "const first = 1;"));
  await button(banner, "Hand in").click();
  await page.getByLabel("Your full name").fill("Ada");
  await button(page, "Save my hand-in").click();
  await page.keyboard.press("Escape");
  await banner.getByText("Hand-in saved").waitFor();
  await opener.setInputFiles(file("a.ts", "const second = 2;"));
  await banner.getByText("Your work has changed since your hand-in").waitFor();
  await opener.setInputFiles(file("a.py", "third = 3"));
  await button(banner, "Hand in").click();
  await page.getByText("your older TypeScript code will be sent, not the Python code").waitFor();
});

it("refuses on the command line a private suite that fails a solution in an allowed language", async () => {
  const names = ["exercise.mdx", "suite.test.ts", "solution.py", "solution.ts", "starter.py", "starter.ts"];
  const assignment = assignmentOf({ row_and_col: 1 });
  const folder = scratchFolder({
    "boardwork.json": JSON.stringify({ id: assignment.course, title: "Grids" }),
    ...Object.fromEntries(
      names.map((name) => [`exercises/row_and_col/${name}`, program(`row_and_col/${name}`).source]),
    ),
    "exercises/row_and_col/private.test.ts": ONE_LANGUAGE_SUITE,
    "class/ada/row_and_col.ts": program("row_and_col/solution.ts").source,
    "both.json": JSON.stringify(assignment),
    "one.json": JSON.stringify({ ...assignment, languages: ["typescript"] }),
  });
  for (const command of [
    ["grade", "class"],
    ["export", "gradescope", "--out", "a.zip"],
  ]) {
    expect(await boardwork([...command, "--assignment", "both.json"], folder)).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(/--no-private.*solution in Python fails/s),
    });
  }
  const { stdout } = await boardwork(["grade", "class", "--assignment", "one.json", "--json"], folder);
  expect(JSON.parse(stdout).students).toMatchObject([{ name: "ada", score: 1 }]);
});
