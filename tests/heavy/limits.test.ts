import { expect, it, onTestFinished, vi } from "vitest";
import { LIMITS } from "../../src/sandbox/limits.ts";
import { specFor, useGrader } from "../support/grader.ts";

const { sandbox } = useGrader();

it("gives up a check that has used up its time, and says which tests were not run", async () => {
  // A fifth of both limits, so that it spins for a fifth as long.
  const { check, test } = LIMITS;
  Object.assign(LIMITS, { check: check / 5 });
  onTestFinished(() => void Object.assign(LIMITS, { check }));
  const spec = specFor(`for (let n = 0; n < 12; n++) it("takes " + n, () => expect(program.f(n)).toBe(n));`, {
    timeLimit: test / 5,
  });
  // Only the clock can end these loops, since no lap is like an earlier one.
  const source = "def f(n):\n    i = 1\n    while 0 < n < 11 and i:\n        i += 1\n    return n";
  const { tests } = await sandbox.check(spec, { language: "python", source });
  expect(tests.map(({ status }) => status)).toEqual(["passed", ...Array(11).fill("timeout")]);
  expect(tests.at(-1)?.message).toMatch(/^Not run/);
});

it("counts a test in marking that timed out once and then passed", async () => {
  const spec = specFor(`it("is one", () => expect(program.f()).toBe(1));`, { timeLimit: 3_000 });
  const right = { language: "python" as const, source: "def f():\n    return 1" };
  // Each try sends the submission to a guest as JSON. The first guest gets one that never ends.
  const toJSON = vi
    .fn(() => right)
    .mockReturnValueOnce({ ...right, source: "def f():\n    n = 1\n    while n: n += 1" });
  const submission = { ...right, toJSON };
  expect((await sandbox.check(spec, submission, { marking: true })).status).toBe("passed");
  expect(toJSON).toHaveBeenCalledTimes(2);
});
