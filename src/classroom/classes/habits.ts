import type { Verdict } from "../../grading/verdict.ts";
import { t } from "../../text/translate.ts";
import type { TermCell } from "./term.ts";

/** One way in which a student went wrong, and where. */
export interface Habit {
  title: string;
  places: { assignment: string; exercise: string }[];
}

function faultOf(exercise: string, verdict: Verdict): { id: string; title: string } | undefined {
  const { advice, adviceId, loaded, tests, error } = verdict;
  if (verdict.status === "passed") return undefined;
  // A known mistake belongs to its exercise. Other advice is a rule, which holds for any.
  if (advice) return { id: adviceId?.startsWith("mistake:") ? advice : (adviceId ?? advice), title: advice };
  if (!loaded) return error && { id: "load", title: t("The program did not load.") };
  const first = tests.find(({ status }) => status !== "passed");
  if (!first) return undefined;
  if (first.status === "timeout")
    return { id: "timeout", title: t("The program was too slow, or never ended.") };
  if (first.failure?.error) return { id: "error", title: t("The program stopped with an error.") };
  return {
    id: `${exercise} ${first.original ?? first.name}`,
    title: t("This test did not pass: {name}", { name: first.name }),
  };
}

/** What went wrong in a student's marked work, the most frequent first. */
export function habitsOf(cells: TermCell[]): Habit[] {
  const faults = cells.flatMap(({ assignment, entry }) =>
    assignment.exercises.flatMap(({ id: exercise }) => {
      const verdict = entry?.marks[exercise]?.verdict;
      const fault = verdict && faultOf(exercise, verdict);
      return fault ? [{ ...fault, place: { assignment: assignment.title, exercise } }] : [];
    }),
  );
  return [...Map.groupBy(faults, ({ id }) => id).values()]
    .map((same) => ({ title: same.at(-1)?.title ?? "", places: same.map(({ place }) => place) }))
    .sort((a, b) => b.places.length - a.places.length);
}
