import { readFileSync } from "node:fs";
import type { SuiteHashes } from "../../classroom/flags.ts";
import { type Assignment, readAssignment } from "../../classroom/formats/assignment.ts";
import { type Gradebook, newGradebook, readGradebook } from "../../classroom/formats/gradebook.ts";
import { readLink } from "../../classroom/formats/link.ts";
import type { Scheme } from "../../classroom/marking.ts";
import { ownScheme } from "../../classroom/own/scheme.ts";
import { ownHashes, ownIn } from "../../classroom/own/sent.ts";
import { compileSuite } from "../../classroom/private-suite.ts";
import { faultOfPrivateSuite } from "../../classroom/private-trial.ts";
import type { Course } from "../../course/course.ts";
import { specOf } from "../../course/spec.ts";
import { allLibraries } from "../../course/suite.ts";
import { PRIVATE_SUITE } from "../../course/suite-files.ts";
import { fingerprint } from "../../grading/fingerprint.ts";
import { createNodeSandbox } from "../../sandbox/node/host.ts";
import type { Sandbox } from "../../sandbox/sandbox.ts";
import { decodeText } from "../../text/decode.ts";
import { InputError } from "../../text/input-error.ts";
import { t } from "../../text/translate.ts";
import { UsageError } from "../command.ts";
import { exerciseNamed } from "../open-course.ts";
import { reading } from "./files.ts";

export const ASSIGNMENT_OPTIONS = {
  assignment: {
    type: "string",
    value: "FILE or LINK",
    help: "The assignment or its gradebook, from the teachers' page.",
  },
  exercises: {
    type: "string",
    value: "a,b",
    help: "Instead of an assignment: these exercises, a point each.",
  },
  "no-private": { type: "boolean", help: "Leave out all private tests." },
} as const;

/** Stands for work that was set without the teachers' page. */
export const AD_HOC = "exercises";

function read(given: string): Gradebook {
  if (/^[a-z]+:\/\/|index\.html#|^#/i.test(given)) return newGradebook(reading(given, () => readLink(given)));
  const wayOut = t("Give the assignment's file, or its link in quotes.");
  const open = () => {
    const bytes = readFileSync(given);
    const decoded = decodeText(bytes);
    return /"format"\s*:\s*"boardwork-gradebook"/.test(decoded.text)
      ? readGradebook(bytes, given, () => decoded)
      : newGradebook(readAssignment(bytes, given, () => decoded));
  };
  return reading(given, open, wayOut);
}

export const suiteHashes = ({ exercises }: Course, assignment: Assignment): SuiteHashes => ({
  ...Object.fromEntries(exercises.map(({ id, suiteHash }) => [id, suiteHash])),
  ...ownHashes(assignment),
});

/** What was set, with the private tests that its gradebook holds. */
export type SetWork = Pick<Gradebook, "assignment" | "privateSuites">;

export function chooseAssignment(
  course: Course,
  options: { assignment?: string; exercises?: string },
): SetWork {
  if ((options.assignment === undefined) === (options.exercises === undefined)) {
    throw new UsageError(t("Say what was set, with one of --assignment FILE (or LINK) and --exercises a,b."));
  }
  const { id, title, languages } = course.settings;
  if (options.assignment !== undefined) {
    const { assignment, privateSuites } = read(options.assignment);
    if (assignment.course !== id) {
      throw new UsageError(
        t(
          "The assignment belongs to the course “{course}”, and this is “{id}”. Run this in that course's folder.",
          { course: assignment.course, id },
        ),
      );
    }
    for (const exercise of assignment.exercises)
      if (!ownIn(assignment, exercise.id)) exerciseNamed(course, exercise.id);
    return { assignment, privateSuites };
  }
  const ids = [...new Set(options.exercises?.split(/[\s,]+/).filter(Boolean))];
  if (ids.length === 0) throw new UsageError(t("--exercises needs at least one exercise's id."));
  const assignment: Assignment = {
    ...({ format: "boardwork-assignment", version: 1, scoring: "share" } as const),
    ...{ id: AD_HOC, course: id, editedAt: new Date().toISOString(), title, note: "", lessons: [] },
    exercises: ids.map((each) => ({ id: each, points: 1, suiteHash: exerciseNamed(course, each).suiteHash })),
    ...{ languages, hints: true, solutions: true },
  };
  return { assignment, privateSuites: {} };
}

/** A private suite that fails a model solution would cost right answers marks, so nothing is marked with it. */
async function tryPrivateSuites(
  course: Course,
  { assignment, privateSuites }: SetWork,
  schemes: Map<string, Scheme>,
) {
  const { languages } = assignment;
  const hidden = [...schemes].filter(([id, { privateHash }]) => privateHash && !ownIn(assignment, id));
  if (hidden.length === 0) return;
  const sandbox = createNodeSandbox();
  try {
    for (const [id, { spec }] of hidden) {
      const { solutions } = exerciseNamed(course, id);
      // A sandbox that cannot run is no fault of the suite. Marking reports it, student by student.
      const fault = await faultOfPrivateSuite({ spec, languages, solutions }, sandbox).catch(() => undefined);
      if (fault) {
        const pythonOnly = spec.suites[1]?.python && !spec.suites[1].code;
        throw new UsageError(
          t("{file} cannot be used. Mend it, or leave it out with --no-private. {fault}", {
            file:
              privateSuites[id]?.file ?? `exercises/${id}/${pythonOnly ? "test_private*.py" : PRIVATE_SUITE}`,
            fault,
          }),
        );
      }
    }
  } finally {
    sandbox.close();
  }
}

function refusing<T>(make: () => T): T {
  try {
    return make();
  } catch (error) {
    throw error instanceof InputError ? new UsageError(error.message) : error;
  }
}

/** With a sandbox, the schemes recognise known mistakes too. Marks are the same without. */
export async function schemesOf(
  course: Course,
  { assignment, privateSuites }: SetWork,
  privateSuite: boolean,
  sandbox?: Sandbox,
): Promise<Map<string, Scheme>> {
  const schemes = new Map<string, Scheme>();
  for (const { id } of assignment.exercises) {
    const own = ownIn(assignment, id);
    if (own) {
      const wayOut = t("Give its .gradebook.json file to --assignment, or leave them out with --no-private.");
      schemes.set(
        id,
        refusing(() =>
          ownScheme(privateSuite ? own : { ...own, privateFile: undefined }, privateSuites, wayOut),
        ),
      );
      continue;
    }
    const added = privateSuite ? privateSuites[id] : undefined;
    const spec = await specOf(course, id, { privateSuite: privateSuite && !added, sandbox });
    if (added) {
      const libraries = await allLibraries();
      spec.suites.push(refusing(() => compileSuite(added.file, added.source, libraries)));
    }
    const [, hidden] = spec.suites;
    const { suiteHash } = exerciseNamed(course, id);
    schemes.set(id, {
      spec,
      suiteHash,
      privateHash:
        hidden &&
        fingerprint(
          hidden.code +
            (hidden.python ? JSON.stringify(hidden.python) : "") +
            (hidden.cases ? JSON.stringify(hidden.cases.map(({ model, ...files }) => files)) : ""),
        ),
    });
  }
  await tryPrivateSuites(course, { assignment, privateSuites }, schemes);
  return schemes;
}
