import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { accessibilityFaults } from "../support/axe.ts";
import { useSite } from "../support/browser.ts";
import { assignmentOf } from "../support/class.ts";
import { gradebookOf } from "../support/many-students.ts";

const site = useSite();

const lms = (name: string) => join(import.meta.dirname, `../cases/lms/${name}.csv`);
const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });

it("shows what was read from a class list or an export, and lets the teacher put it right", async () => {
  const page = await site.open("teach/mark/index.html", { over: "file" });
  const assignment = Buffer.from(JSON.stringify(assignmentOf({ compute_location: 4 })), "utf16le");
  await page
    .getByLabel("Open an assignment or gradebook")
    .setInputFiles({ name: "a.json", mimeType: "text/plain", buffer: assignment });
  const listed = async (name: string) => {
    await page.locator(".marks tbody th", { hasText: name }).waitFor();
    return page.locator(".marks tbody th").allTextContents();
  };

  await button(page, "Add a class list").click();
  await page.getByLabel("Open a roster file").setInputFiles(lms("canvas-na"));
  await button(page, "Class list (2)").click();
  const typed = page.getByLabel("Paste the names");
  await typed.fill(`${await typed.inputValue()}\nGrace Hopper`);
  await button(page, "Use this list").click();
  expect((await listed("Grace")).map((text) => text.trim())).toEqual([
    "Quill, Mara 4021",
    "Brandt, Oskar 4022",
    "Grace Hopper",
  ]);

  await button(page, "Class list (3)").click();
  await typed.fill("Etunimi\tSukunimi\tNumero\nMara\tQuill\t7");
  await button(page, "Use this list").click();
  await page.getByLabel("Rest of the name").selectOption("None");
  await button(page, "These names are right").click();
  expect(await listed("Mara 7")).toHaveLength(1);

  await button(page, "Class list (1)").click();
  await page.getByLabel("Open a roster file").setInputFiles(lms("roster.windows-1250"));
  await page.getByLabel("Alphabet").selectOption("windows-1250");
  expect(await accessibilityFaults(page)).toEqual([]);
  await button(page, "These names are right").click();
  expect(await listed("Łukasz")).toEqual(["Łukasz Wróbel 001", "Żaneta Kość 002"]);

  await page.getByLabel("Choose files or a zip").setInputFiles({
    name: "Participant_811_assignsubmission_file_compute_location.ts",
    mimeType: "text/plain",
    buffer: Buffer.from("const computeLocation = (row, col) => row * 3 + col;"),
  });
  await page.locator(".drop-zone").getByText("Marked 1 hand-in.").waitFor();
  await button(page, "Export").click();
  const choose = (name: string) => page.getByLabel("Choose your export").setInputFiles(lms(name));
  await choose("moodle-worksheet-scale");
  await page.getByRole("alert").getByText("a scale takes no numbers").waitFor();
  await choose("roster.shift-jis");
  await page.getByLabel("Students who were read").getByText("山田 花子").waitFor();
  expect(await button(page, "Save the filled file").count()).toBe(0);
  expect(await accessibilityFaults(page)).toEqual([]);
  await choose("moodle-worksheet-anonymous");
  await page.getByText("Upload grading worksheet").waitFor();
  const [saved] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Save the filled file").click(),
  ]);
  expect(readFileSync(await saved.path(), "utf8")).toMatch(
    /811,Submitted for grading,20,.*812,Submitted for grading,,/s,
  );
});

it("shows a long gradebook in pages, finds and prints all of it, and keeps a comment between students", async () => {
  const page = await site.open("teach/mark/index.html");
  const buffer = Buffer.from(JSON.stringify(gradebookOf(assignmentOf({ compute_location: 4 }), 305)));
  await page
    .getByLabel("Open an assignment or gradebook")
    .setInputFiles({ name: "a.json", mimeType: "text/plain", buffer });
  const [pager, rows] = [page.locator("[aria-label=Marks] .list-pages"), page.locator(".marks tbody tr")];
  await pager.getByText("Showing 1 to 300 of").waitFor();
  await pager.getByText("Next page").press("Enter");
  await pager.getByText("Showing 301 to").waitFor();
  const last = await rows.count();
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  expect(await rows.count()).toBe(300 + last);
  await page.evaluate(() => dispatchEvent(new Event("afterprint")));

  await pager.locator("input").fill("10000");
  expect(await rows.count()).toBe(1);
  await rows.locator(".mark").click();
  const comment = page.locator("textarea[name=comment]");
  await comment.pressSequentially("Good");
  await page.keyboard.press("Control+Enter");
  await page.keyboard.press("Control+Shift+Enter");
  expect(await comment.inputValue()).toBe("Good");
  await page.keyboard.press("Escape");
  await rows.locator(".commented").waitFor();
  // Otherwise some button is half under the page's header.
  await page.evaluate(() => scrollTo({ top: 0, behavior: "instant" }));
  expect(await accessibilityFaults(page)).toEqual([]);
});
