import * as fc from "fast-check";
import { distance } from "fastest-levenshtein";
import { expect, test } from "vitest";
import { LikeNames } from "../../../src/classroom/like-names.ts";
import { peopleOf, typedName } from "../../support/many-students.ts";

function unlikeness(a: string[], b: string[]): number {
  const apart = (x: string, y: string) => distance(x, y) / Math.max(x.length, y.length, 1);
  const [short, long] = a.length <= b.length ? [a, b] : [b, a];
  const shortened = short.every((word) =>
    long.some((other) => other.startsWith(word) || word.startsWith(other)),
  );
  const orders = [b, b.toReversed()].map((order) => apart(a.join(""), order.join("")));
  return Math.min(...orders, apart(a.toSorted().join(""), b.toSorted().join("")), shortened ? 0.3 : 1);
}

const byComparingAll = (list: string[][], names: string[][]) =>
  list
    .map((words, place) => ({ place, gap: Math.min(...names.map((name) => unlikeness(name, words))) }))
    .filter(({ gap }) => gap <= 0.35)
    .sort((a, b) => a.gap - b.gap)
    .slice(0, 3)
    .map(({ place }) => place);

test("the index finds in a school's names what comparing with everyone does", () => {
  const people = peopleOf(300).map(({ name }) => name.toLowerCase());
  const list = people.map((name) => name.split(" "));
  const index = new LikeNames(list);
  for (const [i, name] of people.slice(0, 60).entries()) {
    const typed = [typedName(name, i % 2 ? 7 : 17).split(" ")];
    expect(index.nearestTo(typed, 3)).toEqual(byComparingAll(list, typed));
  }
});

test("so it does with few letters, other scripts, empty words and any number of them", () => {
  const word = fc.string({ unit: fc.constantFrom(..."aaabbcdеб李𠮷"), maxLength: 6 });
  const names = (maxLength: number) =>
    fc.array(fc.array(word, { maxLength: 4 }), { minLength: 1, maxLength, size: "max" });
  fc.assert(
    fc.property(names(30), names(2), (list, typed) => {
      expect(new LikeNames(list).nearestTo(typed, 3)).toEqual(byComparingAll(list, typed));
    }),
    { numRuns: 500, seed: 1 },
  );
});
