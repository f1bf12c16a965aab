import { fingerprint } from "../grading/fingerprint.ts";
import { t } from "../text/translate.ts";
import type { GradebookEntry, Person, Remark } from "./formats/gradebook.ts";
import { carryComment, carryRemarks } from "./merge.ts";
import { type Student, setAside, shownName } from "./students.ts";

function sharedRemarks({ remarks }: GradebookEntry, members: GradebookEntry[]): GradebookEntry["remarks"] {
  const shared = Object.entries(remarks).map(([id, remark]): [string, Remark] => {
    const agree = (field: "comment" | "points" | "lines") =>
      members.every((each) => JSON.stringify(each.remarks[id]?.[field]) === JSON.stringify(remark[field]));
    const { comment, lines, ...mark } = remark;
    return [
      id,
      {
        ...(agree("points") && mark),
        ...(agree("comment") && comment && { comment, carried: mark.carried }),
        ...(agree("lines") && lines && { lines }),
      },
    ];
  });
  return Object.fromEntries(shared);
}

/**
 * Makes an entry the work of all these students. The first has the entry itself, and each of the others a copy,
 * so that a teacher can comment on, mark or set aside one member's alone. No copy gets a key that is `taken`.
 * Where `members` have it already, a newcomer gets only the comments and marks that all of those have.
 */
export function giveTo(
  entry: GradebookEntry,
  people: Person[],
  taken = new Set<string>(),
  members: GradebookEntry[] = [],
): GradebookEntry[] {
  const group = people.length > 1 ? (entry.group ?? shownName(entry)) : entry.group;
  const keeper = people.find(({ key }) => typeof entry.settled === "object" && entry.settled.person === key);
  return people.map((person): GradebookEntry => {
    const own = { ...entry, group, settled: { person: person.key } };
    if (person === (keeper ?? people[0])) return own;
    let key = fingerprint(JSON.stringify([entry.key, person.key]));
    while (taken.has(key)) key = fingerprint(key);
    return {
      ...own,
      key,
      remarks: sharedRemarks(entry, members),
      comment: members.every(({ comment }) => comment === entry.comment) ? entry.comment : undefined,
      state: entry.state === "started" ? "waiting" : entry.state,
    };
  });
}

/** The keys of the people who have this work: its own student, and those with a copy for its group. */
export function holdersOf(entry: GradebookEntry, students: Student[]): Set<string> {
  return new Set(
    students.flatMap(({ person, entry: own }) => {
      const isCopy = entry.group !== undefined && own?.group === entry.group && own.file === entry.file;
      return person &&
        (own?.key === entry.key || (isCopy && JSON.stringify(own?.work) === JSON.stringify(entry.work)))
        ? [person.key]
        : [];
    }),
  );
}

/** What the points beside a student's several hand-ins do not tell the teacher who must choose one. */
export function cautionsOf(entries: GradebookEntry[]): string[] {
  const given = entries.some(({ remarks }) =>
    Object.values(remarks).some(({ points }) => points !== undefined),
  );
  const grouped = entries.some(({ group }) => group !== undefined);
  return [
    ...(given ? [t("Your own marks pass to the one that you count, so its points may change.")] : []),
    ...(grouped ? [t("Your choice is for this student alone, not for the rest of the group.")] : []),
  ];
}

/** Whether these are parts of one hand-in: bare programs, with no exercise in two of them. */
export function areParts(entries: GradebookEntry[]): boolean {
  const ids = entries.flatMap(({ work }) => Object.keys(work));
  return entries.every(({ savedAt }) => savedAt === undefined) && new Set(ids).size === ids.length;
}

/** One entry that holds all the parts of a student's work, and then the parts, set aside. */
export function joinParts(parts: GradebookEntry[], name: string, person?: Person): GradebookEntry[] {
  const all = <T>(field: (part: GradebookEntry) => Record<string, T>): Record<string, T> =>
    Object.fromEntries(parts.flatMap((part) => Object.entries(field(part))));
  const onOwnWork = ({ remarks, work }: GradebookEntry) =>
    Object.fromEntries(Object.entries(remarks).filter(([id]) => work[id]));
  const joined: GradebookEntry = {
    key: fingerprint(JSON.stringify(parts.map(({ key }) => key))),
    file: parts.map(({ file }) => file).join(", "),
    name,
    uploader:
      parts.find(({ uploader }) => uploader?.late)?.uploader ??
      parts.find(({ uploader }) => uploader)?.uploader,
    group: parts.find(({ group }) => group)?.group,
    work: all(({ work }) => work),
    state: parts.every(({ state, trouble }) => state === "marked" && !trouble) ? "marked" : "waiting",
    marks: all(({ marks }) => marks),
    remarks: all(onOwnWork),
    settled: person && { person: person.key },
  };
  return [
    { ...joined, remarks: carryRemarks(joined, parts), comment: carryComment(joined, parts) },
    ...parts.map((part): GradebookEntry => ({ ...part, ...setAside(part) })),
  ];
}
