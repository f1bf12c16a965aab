import type { ExerciseSpec, Verdict } from "../grading/verdict.ts";
import { LANGUAGE_NAMES } from "../languages/language.ts";
import { forEachConcurrently } from "../sandbox/concurrency.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";
import { clipped } from "../text/clipped.ts";
import { messageOf } from "../text/input-error.ts";
import { t } from "../text/translate.ts";
import type { Assignment } from "./formats/assignment.ts";
import type { ExerciseMark, GradebookEntry, MarkedWork } from "./formats/gradebook.ts";

/** What an exercise is marked with: its spec, private suite included, and the hashes that its marks carry. */
export type Scheme = { spec: ExerciseSpec } & Omit<ExerciseMark, "verdict">;

export type MarkingResult = Pick<GradebookEntry, "state"> &
  Partial<Pick<GradebookEntry, "marks" | "trouble">>;

export interface Marking {
  assignment: Assignment;
  schemes: Map<string, Scheme>;
  sandbox: Pick<Sandbox, "check"> & Partial<Pick<Sandbox, "dismiss">>;
  /** How many students are marked at once. */
  concurrency: number;
  /** Awaited before a student's code runs and after, so that a crash loses one student at most. */
  save(entry: GradebookEntry, outcome: MarkingResult): Promise<void> | void;
  /** Called when one of a student's programs has its verdict. */
  onChecked?(): void;
  signal?: AbortSignal;
}

const MOST_FAILURE_CHARACTERS = 30_000;

/** A verdict small enough to keep for a whole class: only its first failure can still be drawn. */
function slim(verdict: Verdict): Verdict {
  const first = verdict.tests.find(({ status }) => status !== "passed");
  const tests = verdict.tests.map((test) => {
    const { name, original, said, status, message, failure, prose, lines } = test;
    const drawn = test === first && failure && JSON.stringify(failure).length <= MOST_FAILURE_CHARACTERS;
    return {
      name,
      original,
      said,
      status,
      prose,
      lines,
      ...(message && { message: clipped(message, 500) }),
      ...(drawn && { failure }),
    };
  });
  const error = verdict.error && {
    ...verdict.error,
    message: clipped(verdict.error.message, 500),
    frames: verdict.error.frames.slice(-10),
    fix: undefined,
  };
  // Copied, since a cut string keeps the whole of its original in memory.
  return JSON.parse(JSON.stringify({ ...verdict, tests, error, output: clipped(verdict.output, 1000) }));
}

/** The signature of work that was not run, being in a language that the assignment does not allow. */
export const BARRED = "language";

function notAllowed({ language }: MarkedWork): Verdict {
  const advice = t("This is written in {language}, which the assignment does not allow, so it was not run.", {
    language: LANGUAGE_NAMES[language],
  });
  return { status: "failed", score: 0, tests: [], loaded: false, advice, output: "", signature: BARRED };
}

async function markWork(
  work: MarkedWork,
  { spec, ...hashes }: Scheme,
  owner: string,
  marking: Marking,
): Promise<ExerciseMark> {
  const { assignment, sandbox, signal } = marking;
  const { language, source } = work;
  if (!assignment.languages.includes(language)) return { verdict: notAllowed(work), ...hashes };
  const verdict = await sandbox.check(spec, { language, source }, { owner, marking: true, signal });
  marking.onChecked?.();
  return { verdict: slim(verdict), ...hashes };
}

/** Marks one student's exercises in turn. `share` is given a way for a free core to take some of them. */
async function markEntry(
  entry: GradebookEntry,
  marking: Marking,
  share: (help: () => Promise<void>) => void,
): Promise<MarkingResult> {
  const { assignment, schemes, signal } = marking;
  const left = assignment.exercises.entries();
  // Each goes in its exercise's place, whichever ends first.
  const marks: [id: string, mark: ExerciseMark][] = [];
  const troubles: string[] = [];
  let stopped = false;

  async function markLeft(): Promise<void> {
    for (const [place, { id }] of left) {
      const [work, scheme] = [entry.work[id], schemes.get(id)];
      if (!work) continue;
      try {
        if (!scheme) throw new Error(t("The course no longer has this exercise."));
        marks[place] = [id, await markWork(work, scheme, entry.key, marking)];
      } catch (error) {
        stopped ||= Boolean(signal?.aborted);
        if (stopped) return;
        troubles[place] = `${t("{id} could not be marked.", { id })} ${messageOf(error)}`;
      }
    }
  }

  const turns = [markLeft()];
  share(() => {
    const turn = markLeft();
    turns.push(turn);
    return turn;
  });
  // Those that join meanwhile are awaited too.
  for (const turn of turns) await turn;
  if (stopped) return { state: "waiting" };
  const trouble = troubles.filter(Boolean).join(" ") || undefined;
  return { state: "marked", marks: Object.fromEntries(marks.filter(Boolean)), trouble };
}

/** Runs every entry's code again. One student's trouble never stops the others; Stop leaves the rest waiting. */
export async function markAll(entries: GradebookEntry[], marking: Marking): Promise<void> {
  const underWay = new Map<GradebookEntry, () => Promise<void>>();
  async function mark(entry: GradebookEntry): Promise<void> {
    if (marking.signal?.aborted) return;
    await marking.save(entry, { state: "started" });
    const result = await markEntry(entry, marking, (help) => underWay.set(entry, help));
    underWay.delete(entry);
    marking.sandbox.dismiss?.(entry.key);
    await marking.save(entry, result);
  }
  // Otherwise one slow student at the end would leave the other cores idle.
  async function helpOthers(): Promise<void> {
    for (const help of underWay.values()) if (!marking.signal?.aborted) await help();
  }
  await forEachConcurrently(entries, marking.concurrency, mark, helpOthers);
}
