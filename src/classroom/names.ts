import type { Person } from "./formats/gradebook.ts";
import { LikeNames, unlikeness } from "./like-names.ts";

/** All that is known of whose work something is. */
export interface Claim {
  name: string;
  /** Typed by the student. */
  ids: string[];
  /** From an LMS, and so believed over what was typed. */
  vouched?: { name: string; id?: string };
}

export type Match<T> = { sure: T } | { sure?: undefined; likely: T[] };

/** Comparing names takes quadratic time, so only this many characters count. */
const LONGEST_NAME = 200;

function words(name: string): string[] {
  return name
    .slice(0, LONGEST_NAME)
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[’‘`´]/g, "'")
    .split(/[\s,_.]+/)
    .filter(Boolean);
}

/** Equal for names that differ only in case, spacing and the order of their words. */
export const nameKey = (name: string) => words(name).sort().join(" ");

/** Spreadsheets drop leading zeros. */
export const idKey = (id: string) =>
  id
    .trim()
    .toLowerCase()
    .replace(/^0+(?=\d+$)/, "");

const bareWords = (name: string) =>
  words(name.replaceAll("-", " ")).map((word) => word.normalize("NFD").replace(/[\p{M}']/gu, ""));

/** As Canvas writes a name in its zip: letters and digits alone, with their accents. */
const runOf = (text: string) =>
  words(text)
    .join("")
    .replaceAll("ς", "σ")
    .replace(/[^\p{L}\p{M}\p{N}]/gu, "");

const withoutAccents = (text: string) => text.normalize("NFD").replace(/[\u0300-\u036f]/g, "");

/** Whether every word of a typed name is somewhere in an LMS's name, which may be run together. */
export function fitsInto(typed: string, vouched: string): boolean {
  const whole = withoutAccents(runOf(vouched));
  return words(typed.replaceAll("-", " ")).every((word) => whole.includes(withoutAccents(runOf(word))));
}

/** Finds people on a list. It is sure only when nothing differs or disagrees; otherwise a teacher decides. */
export function matcher<T extends Person>(people: T[]): (claim: Claim) => Match<T> {
  const byName = Map.groupBy(people, ({ name }) => nameKey(name));
  const idPairs = people.flatMap((person) => person.ids.map((id) => ({ id: idKey(id), person })));
  const byId = Map.groupBy(idPairs, ({ id }) => id);
  const likeNames = new LikeNames(people.map(({ name }) => bareWords(name)));
  const searched = new Map<string, T[]>();
  const nearestTo = (names: string[]) =>
    searched.getOrInsertComputed(JSON.stringify(names), () =>
      likeNames.nearestTo(names.map(bareWords), 3).flatMap((place) => people[place] ?? []),
    );
  // Canvas runs a name together in its zip, family name first: lovelaceada.
  const runTogether = people.flatMap((person) => {
    const parts = words(person.name).map(runOf);
    return parts.map((_, i) => ({ name: [...parts.slice(i), ...parts.slice(0, i)].join(""), person }));
  });
  const byRun = Map.groupBy(runTogether, ({ name }) => name);
  const byBareRun = Map.groupBy(runTogether, ({ name }) => withoutAccents(name));
  const calledBy = (lmsName: string) => {
    const run = runOf(lmsName);
    const found = byRun.get(run) ?? byBareRun.get(withoutAccents(run)) ?? [];
    return byName.get(nameKey(lmsName)) ?? [...new Set(found.map(({ person }) => person))];
  };
  const withId = (ids: string[]) => [
    ...new Set(ids.flatMap((id) => byId.get(idKey(id)) ?? []).map(({ person }) => person)),
  ];
  const only = (list: T[]) => (list.length === 1 ? list[0] : undefined);

  return ({ name, ids, vouched }) => {
    const called = vouched ? calledBy(vouched.name) : [];
    const vouchedIds = vouched?.id ? [vouched.id] : [];
    if (vouched) {
      // Moodle numbers its folders apart from its users, so a number counts only beside a like name.
      const alike = (person: T) => unlikeness(bareWords(vouched.name), bareWords(person.name)) <= 0.3;
      const sure =
        only(withId(vouchedIds).filter((person) => called.includes(person) || alike(person))) ?? only(called);
      if (sure) return { sure };
    }
    const [named, numbered] = [byName.get(nameKey(name)) ?? [], withId([...ids, ...vouchedIds])];
    const sure = only(numbered.length > 0 ? named.filter((person) => numbered.includes(person)) : named);
    // What a student typed can tell the LMS's namesakes apart, but cannot stand in for the LMS's name.
    if (sure && (!vouched || called.includes(sure))) return { sure };

    return {
      // Finding like names is most of the work, and not every caller asks.
      get likely() {
        const nearest = nearestTo([...new Set([name, vouched?.name ?? name])]);
        return [...new Set([...called, ...numbered, ...named, ...nearest])];
      },
    };
  };
}
