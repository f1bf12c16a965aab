import { fingerprint } from "../../../grading/fingerprint.ts";
import { sizeProblem } from "../../../languages/program-size.ts";
import { t } from "../../../text/translate.ts";
import { isLate } from "../../due.ts";
import type { GradebookEntry, UnreadFile } from "../../formats/gradebook.ts";
import type { GradebookStore } from "../../gradebook-store.ts";
import { keepOne } from "../../students.ts";
import type { ReceivedHandIn } from "../replies.ts";

function entryOf({ student, at, handIn }: ReceivedHandIn, problems: UnreadFile[]): GradebookEntry {
  const { name } = handIn.student;
  const file = t("{name}, on the class server", { name });
  const work: GradebookEntry["work"] = {};
  for (const { id, ...rest } of handIn.exercises) {
    const message = sizeProblem(new TextEncoder().encode(rest.source).length, { exercise: id });
    if (message) problems.push({ file, message });
    else work[id] = rest;
  }
  return {
    key: fingerprint(JSON.stringify(["server", student, at])),
    ...{ file, name, id: handIn.student.id || undefined, signedIn: student, settled: { person: student } },
    savedAt: new Date(at).toISOString(),
    ...{
      assignment: handIn.assignment,
      lessonsFinished: handIn.lessonsFinished,
      activities: handIn.activities,
    },
    ...{ work, state: "waiting", marks: {}, remarks: {} },
  };
}

const timeOf = ({ savedAt = "" }: GradebookEntry) => Date.parse(savedAt);

/**
 * Puts what is new into a loaded gradebook, as the work of whoever was signed in. A student's latest hand-in counts,
 * and takes over the teacher's comments. Between one on time and one that is late, the teacher is asked.
 */
export function keepReceived(
  books: GradebookStore,
  id: string,
  received: ReceivedHandIn[],
): { added: number; setAside: number } {
  const book = books.storedGradebook(id);
  if (!book) return { added: 0, setAside: 0 };
  const known = new Set(book.entries.map(({ key }) => key));
  const problems: UnreadFile[] = [];
  const fresh = received.flatMap((each) => {
    const found: UnreadFile[] = [];
    const entry = entryOf(each, found);
    if (known.has(entry.key)) return [];
    problems.push(...found);
    return entry;
  });
  if (problems.length > 0) books.keepProblems(id, { entries: [], problems });

  const { due } = book.assignment;
  const turnOf = (entry: GradebookEntry) => `${entry.signedIn} ${Boolean(due && isLate(timeOf(entry), due))}`;
  const counted = Map.groupBy(
    book.entries.filter(
      ({ settled, signedIn }) => typeof settled === "object" && settled.person === signedIn,
    ),
    turnOf,
  );
  let setAside = 0;
  const kept: GradebookEntry[] = [];
  for (const [turn, entries] of Map.groupBy(fresh, turnOf)) {
    const all = [...(counted.get(turn) ?? []), ...entries];
    const latest = all.reduce((a, b) => (timeOf(b) > timeOf(a) ? b : a));
    kept.push(...keepOne(latest, all));
    setAside += all.length - 1;
  }
  books.keepEntries(id, kept);
  return { added: fresh.length, setAside };
}
