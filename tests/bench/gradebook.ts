import type { Page } from "playwright-core";
import { pairUp, readLmsExport } from "../../src/classroom/exports/lms.ts";
import { classOf } from "../../src/classroom/students.ts";
import { assignmentOf } from "../support/class.ts";
import { gradebookOf } from "../support/many-students.ts";
import { medians, printHead, printRatio, timed } from "./rig/measure.ts";
import { type Visitor, withStage } from "./rig/stage.ts";
import { peakMemory, stored, typeSteadily, workOf } from "./rig/work.ts";

const assignment = assignmentOf({ compute_location: 1, make_grid: 1, get_ttt_winner: 1, check_and_clear: 1 });
const COMMENT = "Nearly there. What happens when the last row of it is full?";

async function shown(page: Page, size: number): Promise<void> {
  await page.waitForFunction(
    (size) =>
      document.querySelector(".marks caption")?.textContent.replace(",", "").startsWith(`${size} hand-ins`),
    size,
    {
      polling: 50,
    },
  );
  await stored(page);
}

/** From a file, as on another computer, until it is stored and the table is drawn. */
async function openGradebook(visitor: Visitor, size: number) {
  const page = await visitor.open("site/teach/mark/index.html");
  const buffer = Buffer.from(JSON.stringify(gradebookOf(assignment, size)));
  const chooser = page.getByLabel("Open an assignment or gradebook");
  await chooser.waitFor({ state: "attached" });
  let time = 0;
  const peak = await peakMemory(page, async () => {
    time = await timed(async () => {
      await chooser.setInputFiles({ name: "all.gradebook.json", mimeType: "text/plain", buffer });
      await shown(page, size);
    });
  });
  return { page, time, peak };
}

/** A new comment, up to when the teacher has left the field and both the database and the table have it. */
async function comment(page: Page) {
  const mark = page.locator(".marks .mark").nth(1);
  await mark.click();
  await page.locator("textarea[name=comment]").click();
  await stored(page);
  await page.requestGC();
  const work = await workOf(page, async () => {
    await typeSteadily(page, COMMENT);
    await page.keyboard.press("Tab");
    await stored(page);
  });
  if (!(await mark.getAttribute("class"))?.includes("commented"))
    throw new Error("The table lacks the comment");
  return { browser: work.browser / COMMENT.length, page: work.page / COMMENT.length };
}

async function measure(visitor: Visitor, size: number, typing: boolean) {
  const { page, time, peak } = await openGradebook(visitor, size);
  const again = await timed(() => page.reload().then(() => shown(page, size)));
  const key = typing ? await comment(page) : { browser: 0, page: 0 };
  return { file: time / size, again: again / size, peak, key };
}

/** In Node, for each student, with nothing remembered from an earlier round. A round matches `total` students. */
function matching(size: number, total: number) {
  const book = gradebookOf(assignment, size);
  const rows = book.roster.map(({ name, ids }) => `"${name.split(" ").reverse().join(", ")}",${ids[0]},A,`);
  const text = ["Student,ID,Section,Homework (1)", "Points Possible,,,4", ...rows].join("\n");
  const sheet = readLmsExport({ text }, "canvas.csv");
  const { students } = classOf({ ...book, roster: [] });
  const each = (match: () => unknown) => {
    const rounds = Math.round(total / size);
    const start = process.threadCpuUsage();
    for (let round = 0; round < rounds; round++) match();
    const { user, system } = process.threadCpuUsage(start);
    return (user + system) / 1000 / (rounds * size);
  };
  return () => ({
    list: each(() => classOf({ ...book, roster: [...book.roster] })),
    // As the page does, which suggests names for 30 at a time.
    sheet: each(() =>
      pairUp(sheet, students)
        .filter(({ person }) => !person)
        .slice(0, 30)
        .map(({ likely }) => likely),
    ),
  });
}

export default async function (
  _: boolean,
  { sample = "3000", only }: { sample?: string; only?: string },
): Promise<void> {
  const [large, some, few] = [Number(sample), Math.round(Number(sample) / 10), 30];
  const row = (name: string, ours: number, baseline: number, most: number) =>
    printRatio(name, ours * 1000, baseline * 1000, most, "µs");
  printHead();
  if (only !== "page") {
    const [matchSome, matchLarge] = [matching(some, large), matching(large, large)];
    const time = await medians(15, async () => {
      const [{ list, sheet }, all] = [matchSome(), matchLarge()];
      return { list, sheet, largeList: all.list, largeSheet: all.sheet };
    });
    row(
      `Matching to a class list, for each student, ${large} against ${some}`,
      time("largeList"),
      time("list"),
      1.3,
    );
    row("Matching to an LMS's sheet, likewise", time("largeSheet"), time("sheet"), 1.3);
  }
  if (only === "names") return;
  await withStage(false, async ({ visit }) => {
    const small = await visit((visitor) => measure(visitor, few, true));
    const middle = await visit((visitor) => measure(visitor, some, false));
    const big = await visit((visitor) => measure(visitor, large, true));
    row(`Opening a gradebook's file, for each student, ${large} against ${some}`, big.file, middle.file, 1.3);
    row("Opening it again from the store, likewise", big.again, middle.again, 1.3);
    printRatio("The whole browser's peak memory as the file opens, against 1 GB", big.peak, 1000, 1, "MB");
    row(
      `A comment's keystroke, ${large} students against ${few}: the whole browser's work`,
      big.key.browser,
      small.key.browser,
      2,
    );
    row("The same: the page's own thread", big.key.page, small.key.page, 2);
  });
}
