import { fingerprint } from "../../../grading/fingerprint.ts";
import { withoutStaleMarks } from "../../exports/stale.ts";
import { feedbackOf } from "../../feedback/make.ts";
import { privateHashes, type SuiteHashes } from "../../flags.ts";
import type { Feedback } from "../../formats/feedback.ts";
import type { Gradebook } from "../../formats/gradebook.ts";
import { standingOf } from "../../points.ts";
import { classOf, doubtfulKeys } from "../../students.ts";
import type { Seat } from "../replies.ts";

/** One student's feedback, and how it stands with what the server holds for them. */
export interface Returnable {
  class: string;
  student: string;
  name: string;
  /** The key of their hand-in. */
  entry: string;
  feedback: Feedback;
  hash: string;
  /** `elsewhere`: the server has feedback that this gradebook did not send, which may hold comments that it lacks. */
  state: "ready" | "returned" | "elsewhere" | "unfinished";
}

/** For each student on the server who has a hand-in here, whether it came by file or not. `seats` is by class. */
export function returnablesOf(
  book: Gradebook,
  seats: Map<string, Seat[]>,
  suites: SuiteHashes,
  titleOf: (exercise: string) => string,
): Returnable[] {
  const { assignment, entries } = book;
  const { students, questions } = classOf(book);
  const doubtful = doubtfulKeys(questions);
  const sentAt = new Set(entries.map(({ returned }) => returned?.at));
  const places = new Map([...seats].flatMap(([id, all]) => all.map((seat) => [seat.key, { id, seat }])));
  return withoutStaleMarks(assignment, students, suites, privateHashes(book)).flatMap(
    ({ name, person, entry }) => {
      const place = person && places.get(person.key);
      if (!entry || !place) return [];
      const feedback = feedbackOf(assignment, name, entry, titleOf);
      // Gradebooks keep this hash. The messages only repeat the sentences.
      const hash = fingerprint(
        JSON.stringify(feedback, (key, value) => (key === "said" ? undefined : value)),
      );
      const held = place.seat.returned.find((each) => each.assignment === assignment.id)?.at;
      const isUnfinished = doubtful.has(entry.key) || standingOf(assignment, entry) === "not marked";
      const state = isUnfinished
        ? "unfinished"
        : held !== undefined && !sentAt.has(held)
          ? "elsewhere"
          : held !== undefined && held === entry.returned?.at && hash === entry.returned.hash
            ? "returned"
            : "ready";
      return { class: place.id, student: place.seat.key, name, entry: entry.key, feedback, hash, state };
    },
  );
}
