import type { Assignment } from "./formats/assignment.ts";
import type { Entry, Gradebook } from "./formats/gradebook.ts";

const laterOf = (a: Assignment, b: Assignment) => (Date.parse(b.editedAt) > Date.parse(a.editedAt) ? b : a);

function bothComments(ours = "", theirs = ""): string {
  return ours.includes(theirs) ? ours : theirs.includes(ours) ? theirs : `${ours}\n${theirs}`;
}

function mergeEntry(ours: Entry, theirs: Entry): Entry {
  const remarks = { ...theirs.remarks };
  for (const [id, own] of Object.entries(ours.remarks)) {
    const other = remarks[id];
    const comment = bothComments(own.comment, other?.comment);
    remarks[id] = { comment: comment || undefined, points: own.points ?? other?.points };
  }
  return { ...(ours.state === "marked" ? ours : theirs), remarks, settled: ours.settled ?? theirs.settled };
}

/** Adds a saved gradebook to the one that is here. Comments from both are kept; of two overriding marks, ours. */
export function mergeGradebooks(ours: Gradebook, theirs: Gradebook): Gradebook {
  const entries = new Map(ours.entries.map((entry) => [entry.key, entry]));
  for (const entry of theirs.entries) {
    const own = entries.get(entry.key);
    entries.set(entry.key, own ? mergeEntry(own, entry) : entry);
  }
  const problems = new Map(
    [...theirs.problems, ...ours.problems].map((each) => [`${each.file}\n${each.message}`, each]),
  );
  return {
    ...ours,
    assignment: laterOf(ours.assignment, theirs.assignment),
    roster: ours.roster.length > 0 ? ours.roster : theirs.roster,
    privateSuites: { ...theirs.privateSuites, ...ours.privateSuites },
    entries: [...entries.values()],
    problems: [...problems.values()],
  };
}
