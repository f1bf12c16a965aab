import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { boardwork, scratchFolder } from "../support/command.ts";

it("names the file and line of every figure that cannot be drawn, and writes no site", async () => {
  const course = scratchFolder({
    "boardwork.json": JSON.stringify({ id: "a", title: "A", tagline: "A.", languages: ["typescript"] }),
    "lessons/one/lesson.mdx": [
      ...["---", "title: One", "part: All", "order: 10", "summary: One.", "goals: [Look]", "---", ""],
      ...['<Board game="tic-tac-toe" rows="XQ_" />', "", '<Board game="reversi" rows="BZ" />', ""],
    ].join("\n"),
  });
  const { status, stderr } = await boardwork(["build", "--out", "site"], course);
  expect(stderr).toMatch(/lesson\.mdx:9: Expected X, O or _ .* found "Q"/);
  expect(stderr).toMatch(/lesson\.mdx:11: Expected .* found "Z"/);
  expect(status).not.toBe(0);
  expect(existsSync(join(course, "site/index.html"))).toBe(false);
});

it.each([
  ["python", false],
  ["typescript", true],
])("builds a course in %s alone from a lesson whose cells have no twins", async (language, shown) => {
  const course = scratchFolder({
    "boardwork.json": JSON.stringify({
      id: "a",
      title: "A",
      languages: [language],
      include: { lessons: ["lists"] },
    }),
  });
  expect(await boardwork(["build"], course)).toMatchObject({ status: 0 });
  const page = readFileSync(join(course, "dist/lessons/lists/index.html"), "utf8");
  expect(page.includes("past-the-end-undefined")).toBe(shown);
});
