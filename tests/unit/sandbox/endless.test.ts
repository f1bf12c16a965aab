import { describe, expect, it } from "vitest";
import type { Language } from "../../../src/languages/language.ts";
import { specFor, useGrader } from "../../support/grader.ts";

const { sandbox } = useGrader();
const THREE = `for (const n of [1, 2, 3]) it("gives " + n, () => expect(program.f(n)).toBe(n));`;
const indented = (body: string) => body.replaceAll(/^/gm, "    ");

describe("a Python loop that repeats its state", () => {
  const check = (body: string, top = "", suite = THREE) =>
    sandbox.check(
      specFor(suite),
      { language: "python", source: `${top}\ndef f(n):\n${indented(body)}\n    return n` },
      { marking: true },
    );

  it.each([
    ["while n == 2: pass"],
    ["i = total = 0\nwhile n == 2 and i < 3:\n    total += 1\n    print(i)"],
    [
      "row = [1, 2]\nwhile n == 2:\n    for i in range(2):\n        row[i] = other(row[i])",
      "other = lambda k: 3 - k",
    ],
  ])("is stopped early, in that test alone: %j", async (body, top = "") => {
    const { tests } = await check(body, top);
    expect(tests.map(({ status }) => status)).toEqual(["passed", "timeout", "passed"]);
    expect(tests[1]?.message).toContain("it was stopped early");
  });

  // Each ends after many laps, and what ends it is not among the loop's own variables.
  const N = 60_000;
  it.each([
    ["a global", "while more(): pass", `k = 0\ndef more():\n    global k\n    k += 1\n    return k < ${N}`],
    ["a default", "while more(): pass", `def more(k=[0]):\n    k[0] += 1\n    return k[0] < ${N}`],
    [
      "an attribute",
      "more.k = 0\nwhile more(): pass",
      `def more():\n    more.k += 1\n    return more.k < ${N}`,
    ],
    ["a closure", `k = 0\nmore = lambda: k < ${N}\nwhile more(): k += 1`],
    ["a tally that is read", `k = 0\nwhile True:\n    k += 1\n    if k > ${N}: break`],
    ["a tally in locals()", `k = 0\nwhile locals()["k"] < ${N}: k += 1`],
    ["an iterator", `left = iter([1] * ${N})\nwhile any(left): pass`],
    ["an outer loop", `for _ in range(${N}):\n    i = 0\n    while i < 2: i += 1`],
    ["an inner loop", `while True:\n    for _ in [0] * ${N}: pass\n    break`],
    ["a comprehension", `while [0 for _ in [0] * ${N} if _]: pass`],
    ["a caller", `for _ in range(${N}): once()`, "def once():\n    while True: return"],
    ["a generator's user", `for _ in zip(range(${N}), ones()): pass`, "def ones():\n    while True: yield 1"],
    ["chance", "while roll(): pass", "def roll():\n    import random\n    return random.random() > 1e-5"],
    [
      "an instance",
      "while c: pass",
      `class C:\n    k = 0\n    def __bool__(s):\n        s.k += 1\n        return s.k < ${N}\nc = C()`,
    ],
    [
      "where it prints",
      "sys.stdout = Full()\ntry:\n    while True: print()\nexcept OSError:\n    sys.stdout = sys.__stdout__",
      `import sys\nclass Full:\n    k = 0\n    def write(s, text):\n        s.k += 1\n        if s.k > ${N}: raise OSError`,
    ],
  ])("is not mistaken for one that is ended by %s", async (_, body, top = "") => {
    const verdict = await check(body, top, `it("ends", () => expect(program.f(1)).toBe(1));`);
    expect(verdict.tests).toMatchObject([{ status: "passed" }]);
  });
});

describe.each<[Language, (stuck: string) => string]>([
  ["python", (stuck) => `def f(n):\n    i = 1\n    while ${stuck} and i: i += 1\n    return n`],
  ["typescript", (stuck) => `function f(n: number) { while (${stuck}) {} return n }`],
])("after a first call that never comes back, in %s", (language, program) => {
  const check = (stuck: string) =>
    sandbox.check(specFor(THREE, { timeLimit: 400 }), { language, source: program(stuck) });

  it("only glances at the other tests if none comes back either, and says so", async () => {
    const { tests } = await check("n > 0");
    expect(tests.map(({ status }) => status)).toEqual(["timeout", "timeout", "timeout"]);
    expect(tests[2]?.message).toMatch(/^f\(3\) ran out of time.* first call got only \d+ ms/);
  });

  it("gives every test its full time if one does", async () => {
    const { tests } = await check("n < 3");
    expect(tests.map(({ status }) => status)).toEqual(["timeout", "timeout", "passed"]);
    expect(tests[1]?.message).not.toContain("got only");
  });
});
