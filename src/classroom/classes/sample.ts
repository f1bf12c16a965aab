import type { Language } from "../../languages/language.ts";
import { t } from "../../text/translate.ts";
import type { Assignment } from "../formats/assignment.ts";
import { SAMPLE, type SchoolClass } from "../formats/class.ts";
import { type Gradebook, type GradebookEntry, newGradebook } from "../formats/gradebook.ts";
import { CLASSES, GradebookStore, type TeachersStore } from "../gradebook-store.ts";

/** What the sample's answers are made from. A build may have no solutions. */
export interface SampleExercise {
  id: string;
  suiteHash: string;
  starter: string;
  solution?: string;
}

const pieces = () => [
  t("Bishop", {}, "a made-up student"),
  t("Counter", {}, "a made-up student"),
  t("Domino", {}, "a made-up student"),
  t("Knight", {}, "a made-up student"),
  t("Marble", {}, "a made-up student"),
  t("Pawn", {}, "a made-up student"),
  t("Queen", {}, "a made-up student"),
  t("Rook", {}, "a made-up student"),
];

/** Slips that read alike in every language. Each changes the last place that it fits. */
const SLIPS: [RegExp, string][] = [
  [/^([\s\S]*) ==(=?) /, "$1 !=$2 "],
  [/^([\s\S]*) \+ /, "$1 - "],
  [/^([\s\S]*) ([<>]) /, "$1 $2= "],
  [/^([\s\S]*) \* /, "$1 + "],
  [/^([\s\S]*) 1\b/, "$1 2"],
  [/^([\s\S]*)\breturn /, "$1"],
];

function answerOf({ starter, solution }: SampleExercise, student: number, exercise: number): string {
  if (!solution) return starter;
  if (student === 0 || (student + exercise) % 3 === 0) return solution;
  const slipped = SLIPS.map(([place, slip]) => solution.replace(place, slip)).filter(
    (code) => code !== solution,
  );
  return slipped[student % slipped.length] ?? starter;
}

/** A made-up class with unmarked hand-ins: one under a nickname, one unfinished, and one that never came. */
export function sampleOf(course: string, language: Language, exercises: SampleExercise[]) {
  const assignment: Assignment = {
    ...({ format: "boardwork-assignment", version: 1, id: SAMPLE, scoring: "share" } as const),
    ...{ course, editedAt: new Date().toISOString(), title: t("Sample homework (made up)"), note: "" },
    ...{ lessons: [], languages: [language], hints: true, solutions: false },
    exercises: exercises.map(({ id, suiteHash }) => ({ id, suiteHash, points: 5 })),
  };
  const names = pieces().map((piece) => t("Sample {piece}", { piece }, "a made-up student"));
  const entries = names.slice(0, -1).map((name, student): GradebookEntry => {
    const done = student === 5 && exercises.length > 1 ? exercises.slice(0, -1) : exercises;
    return {
      key: `${SAMPLE}-work-${student}`,
      file: `${name}.hand-in.json`,
      name: student === 3 ? (pieces()[student] ?? name) : name,
      work: Object.fromEntries(
        done.map((each, i) => [each.id, { language, source: answerOf(each, student, i) }]),
      ),
      state: "waiting",
      marks: {},
      remarks: {},
    };
  });
  const schoolClass: SchoolClass = {
    version: 1,
    id: SAMPLE,
    name: t("Sample class (made up)"),
    students: names.map((name, i) => ({ key: `${SAMPLE}-${i}`, name, ids: [], aliases: [] })),
    assignments: [SAMPLE],
  };
  const book: Gradebook = { ...newGradebook(assignment), entries };
  return { schoolClass, book };
}

export async function addSample(store: TeachersStore, sample: ReturnType<typeof sampleOf>): Promise<void> {
  await new GradebookStore(store).addGradebook(sample.book);
  store.work.putDocument(CLASSES, SAMPLE, sample.schoolClass);
}

export async function removeSample(store: TeachersStore): Promise<void> {
  const books = new GradebookStore(store);
  await books.loadGradebook(SAMPLE);
  await books.deleteAssignment(SAMPLE);
  await books.deleteForGood(SAMPLE);
  store.work.removeDocument(CLASSES, SAMPLE);
}
