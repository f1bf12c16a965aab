import type { Assignment } from "../formats/assignment.ts";
import type { Entry, Mark } from "../formats/gradebook.ts";
import { resultOf } from "../points.ts";

/** Students read this at once, so of the private suite it gives a count and nothing more. */
function outputOf({ verdict }: Mark): string {
  const open = verdict.tests.slice(0, verdict.tests.length - (verdict.privateTests ?? 0));
  const hidden = verdict.tests.slice(open.length);
  const failures = open.filter(({ status }) => status !== "passed");
  const passed = hidden.filter(({ status }) => status === "passed").length;
  return [
    open.length > 0 && `${open.length - failures.length} of ${open.length} tests passed.`,
    hidden.length > 0 && `${passed} of ${hidden.length} private tests passed.`,
    (failures.length > 0 || open.length === 0) && verdict.advice,
    ...(verdict.loaded ? failures : failures.slice(0, 1)).map(
      ({ name, message }) => `Failed: ${name}\n${message ?? ""}`,
    ),
  ]
    .filter(Boolean)
    .join("\n\n");
}

/** Gradescope's `results.json`: one test for each exercise. */
export function gradescopeResults(assignment: Assignment, entry: Entry | undefined, notes: string[]) {
  const tests = assignment.exercises.map((task, i) => {
    const { status, points = 0 } = resultOf(assignment, task, entry);
    const mark = entry?.marks[task.id];
    return {
      name: task.id,
      number: String(i + 1),
      score: points,
      max_score: task.points,
      status: status === "passed" ? "passed" : "failed",
      output: mark
        ? outputOf(mark)
        : `Nothing was handed in for this. Upload your hand-in file, or ${task.id}.py or ${task.id}.ts.`,
      output_format: "text",
      visibility: "visible",
    };
  });
  const score = tests.reduce((sum, test) => sum + test.score, 0);
  return { score, output: notes.join("\n"), output_format: "text", visibility: "visible", tests };
}
