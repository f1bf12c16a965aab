import { describe, expect, it } from "vitest";
import { isOutOfDate } from "../../../src/classroom/flags.ts";
import { type GradebookEntry, newGradebook } from "../../../src/classroom/formats/gradebook.ts";
import { type Marking, markAll, type Scheme } from "../../../src/classroom/marking.ts";
import { mergeGradebooks } from "../../../src/classroom/merge.ts";
import { totalOf } from "../../../src/classroom/points.ts";
import { compileSuite } from "../../../src/classroom/private-suite.ts";
import { topicsOf } from "../../../src/classroom/reteach.ts";
import { classOf } from "../../../src/classroom/students.ts";
import { assignment, entry, HASHES, verdict } from "./class.ts";

const waiting = (name: string, more: Partial<GradebookEntry> = {}) =>
  entry(name, 0, { state: "waiting", marks: {}, ...more });

function mark(entries: GradebookEntry[], check: Marking["sandbox"]["check"], more: Partial<Marking> = {}) {
  const schemes = new Map([["compute_location", { suiteHash: "a1" } as Scheme]]);
  const save: Marking["save"] = (each, outcome) => void Object.assign(each, outcome);
  return markAll(entries, { assignment, schemes, sandbox: { check }, concurrency: 1, save, ...more });
}

describe("marking", () => {
  it("saves a student as started before their code runs, and as marked before the next", async () => {
    const entries = [waiting("Ada"), waiting("Bob")];
    const seen: unknown[] = [];
    await mark(entries, async (_spec, _submission, options) => {
      seen.push([options?.owner, options?.marking, ...entries.map(({ state }) => state)]);
      return verdict(3);
    });
    expect(seen).toEqual([
      [entries[0]?.key, true, "started", "waiting"],
      [entries[1]?.key, true, "marked", "started"],
    ]);
    expect(totalOf(assignment, entries[0])).toBe(3);
    expect(totalOf({ ...assignment, scoring: "all-or-nothing" }, entries[0])).toBe(0);
  });

  it("gives no mark, rather than 0, when the sandbox fails, and goes on", async () => {
    const entries = [waiting("Ada"), waiting("Bob")];
    await mark(entries, async (_spec, _submission, options) => {
      if (options?.owner === entries[0]?.key) throw new Error("Python did not start.");
      return verdict(4);
    });
    expect(entries.map((each) => totalOf(assignment, each))).toEqual([undefined, 4]);
    expect(entries[0]?.trouble).toContain("Python did not start.");
  });

  it("leaves everyone waiting when it is stopped", async () => {
    const [entries, stop] = [[waiting("Ada"), waiting("Bob")], new AbortController()];
    const check = async () => {
      stop.abort();
      throw stop.signal.reason;
    };
    await mark(entries, check, { signal: stop.signal });
    expect(entries.map(({ state }) => state)).toEqual(["waiting", "waiting"]);
  });

  it("lets a free core take the last student's exercises, and keeps their marks in order", async () => {
    const ids = ["a", "b", "c"];
    const program = { language: "python", source: "" } as const;
    const work = Object.fromEntries(ids.map((id) => [id, program]));
    const [slow, quick] = [waiting("Ada", { work }), waiting("Bob", { work: { a: program } })];
    const lastBegun = Promise.withResolvers<void>();
    let [running, most] = [0, 0];
    const check: Marking["sandbox"]["check"] = async ({ id }, _submission, options) => {
      most = Math.max(most, ++running);
      if (id === "c") lastBegun.resolve();
      // Her first ends only once her last has begun.
      await (options?.owner === slow.key && id === "a" ? lastBegun.promise : undefined);
      running--;
      return verdict(ids.indexOf(id));
    };
    await mark([slow, quick], check, {
      assignment: { ...assignment, exercises: ids.map((id) => ({ ...assignment.exercises[0], id })) },
      schemes: new Map(ids.map((id) => [id, { spec: { id } } as Scheme])),
      concurrency: 2,
    });
    expect([slow.state, quick.state, most]).toEqual(["marked", "marked", 2]);
    expect(Object.entries(slow.marks)).toEqual(ids.map((id, i) => [id, { verdict: verdict(i) }]));
  });

  it("keeps an overriding mark and a comment", async () => {
    const remarks = { compute_location: { points: 2.5, comment: "Nearly" } };
    const entries = [waiting("Ada", { remarks })];
    await mark(entries, async () => verdict(0));
    expect([entries[0]?.remarks, totalOf(assignment, entries[0])]).toEqual([remarks, 2.5]);
  });

  it("gives nothing for a language that is not allowed", async () => {
    const entries = [waiting("Ada")];
    await mark(entries, async () => verdict(4), { assignment: { ...assignment, languages: ["typescript"] } });
    expect(entries[0]?.marks.compute_location?.verdict).toMatchObject({
      score: 0,
      advice: expect.stringContaining("Python"),
    });
  });

  it("keeps little of a verdict that is huge", async () => {
    const [entries, flood] = [[waiting("Ada")], "x".repeat(100_000)];
    const failure = { calls: [{ name: "f", text: "f()", before: [], after: [], printed: flood }] };
    await mark(entries, async () =>
      verdict(0, { output: flood, tests: [{ name: "t", status: "failed", message: flood, failure }] }),
    );
    expect(JSON.stringify(entries).length).toBeLessThan(3000);
  });
});

it("groups a class by mistake and by test, with an example that names nobody", () => {
  const source = '# by Max Müller\nname = "Müller #1"\nmax_row = max(1, 2)  # mine';
  const failing = (name: string, passed: number, advice?: string) =>
    entry(name, passed, {
      work: { compute_location: { language: "python", source } },
      marks: { compute_location: { verdict: verdict(passed, { advice }), suiteHash: "a1" } },
    });
  const { students } = classOf({
    roster: [],
    entries: [failing("Max Müller", 2, "Swapped"), failing("Zed", 3), entry("Ada")],
  });
  const topics = topicsOf("compute_location", students);
  expect(topics.map(({ kind, title, names }) => [kind, title, names])).toEqual([
    ["mistake", "Swapped", ["Max Müller"]],
    ["test", "test 3", ["Max Müller", "Zed"]],
    ["test", "test 2", ["Max Müller"]],
  ]);
  expect(topics[0]?.example.source).toBe('\nname = "someone #1"\nmax_row = max(1, 2)');
});

describe("a private suite", () => {
  const compile = (source: string) =>
    compileSuite("p.test.ts", source, { "fast-check": "A", "boardwork/games": "B" });

  it("takes only the libraries that it imports", () => {
    const suite = compile(
      'import fc from "fast-check"; import { f } from "./solution.ts"; f(fc as unknown);',
    );
    expect(suite.libraries).toEqual({ "fast-check": "A" });
    expect(suite.code).toContain("require('./solution')");
  });

  it.each([
    ['import fc from "fast-check";\n  fc.assert(p);', /does not wait/],
    ["it(", /p\.test\.ts is not valid TypeScript/],
    ['import { a } from "../boards.ts"; a();', /imports “\.\.\/boards\.ts”/],
    ['import { it } from "vitest"; it();', /would not test/],
  ])("is refused when it is %j", (source, message) => expect(() => compile(source)).toThrow(message));
});

it("knows when marks are out of date", () => {
  const marked = entry("Ada");
  expect([
    isOutOfDate(assignment, marked, HASHES, {}),
    isOutOfDate(assignment, marked, { compute_location: "new" }, {}),
    isOutOfDate(assignment, marked, HASHES, { compute_location: "private" }),
    isOutOfDate({ ...assignment, languages: ["typescript"] }, marked, HASHES, {}),
  ]).toEqual([false, true, true, true]);
});

it("opens a saved gradebook over a kept one without losing a student or a comment", () => {
  const ada = entry("Ada", 1, { remarks: { compute_location: { comment: "Here", points: 2 } } });
  const ours = { ...newGradebook(assignment), entries: [ada, entry("Bob")] };
  const theirs = {
    ...ours,
    entries: [{ ...ada, remarks: { compute_location: { comment: "There", points: 3 } } }, entry("Cy")],
  };
  const merged = mergeGradebooks(ours, theirs);
  expect(merged.entries.map(({ name }) => name)).toEqual(["Ada", "Bob", "Cy"]);
  expect(merged.entries[0]?.remarks).toEqual({ compute_location: { comment: "Here\nThere", points: 2 } });
  expect(mergeGradebooks(merged, theirs)).toEqual(merged);
  expect(mergeGradebooks(ours, merged).entries[0]?.remarks).toEqual(merged.entries[0]?.remarks);
});
