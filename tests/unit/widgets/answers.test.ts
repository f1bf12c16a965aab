import { expect, it } from "vitest";
import type { Assignment } from "../../../src/classroom/formats/assignment.ts";
import { Writer } from "../../../src/progress/writer.ts";
import { answersTo } from "../../../src/widgets/hand-in/answers.ts";

it("says that an answer passes only for the code and the suite that were checked", () => {
  const work = new Writer(() => {});
  const answer = (suiteHash: string) =>
    answersTo(work, { languages: ["python"] } as Assignment, "a", suiteHash)[0];
  work.edit({ exercise: "a" }, "python", "right");
  work.recordCheck("a", "python", { source: "right", status: "passed", score: 1, suiteHash: "old" });
  expect(answer("old")?.check).toBe("passed");
  expect(answer("new")).toMatchObject({ check: "unchecked", passedBefore: false });
  work.edit({ exercise: "a" }, "python", "edited");
  expect(answer("old")).toMatchObject({ check: "unchecked", passedBefore: true });
});
