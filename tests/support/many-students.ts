import { readFileSync } from "node:fs";
import type { Assignment } from "../../src/classroom/formats/assignment.ts";
import { type Gradebook, type GradebookEntry, newGradebook } from "../../src/classroom/formats/gradebook.ts";
import { withKeys } from "../../src/classroom/sheet.ts";
import { samplePath } from "./saved-work.ts";

const GIVEN =
  `Ada Ahmed Aisha Alejandro Amara Anna Arjun Ben Camille Carlos Chloe Daniel David Diego Elena Emily Emma Ethan
  Fatima Felix Freya Gabriel Grace Hana Harry Hassan Ibrahim Ines Isabella Ivan Jack James Jin José Julia Kai Kofi Laura Leila
  Liam Lucas Lucy Maria Mateo Maya Mei Michael Mohammed Nadia Noah Olivia Omar Oscar Priya Rahul Rosa Samuel Sara Sofia Thomas
  Tomasz Victor Wei William Yuki Yusuf Zara Zoë`.split(/\s+/);
const STEMS =
  `Ander Ash Bar Black Brad Car Chand Dal Dun Fer Fitz Gar Gold Gonz Hal Hart Ito Jan Kar Kowal Lind Mac Mar Mül
  Naka Nguy O'Bri Oka Pat Petr Quin Ram Rod Sand Schu Sing Thorn Van Wat Yama`.split(/\s+/);
const ENDINGS = "son ley ton ez ski berg mura el ov ini man field wood er a o ford quist escu ado".split(" ");

/** Made-up students, always the same. As in a real school, many share a given or a family name, and a few share both. */
export function peopleOf(size: number) {
  let seed = 1;
  const pick = (list: string[]) => {
    seed = (seed * 48271) % 2147483647;
    return list[seed % list.length];
  };
  const person = (i: number) => ({
    name: `${pick(GIVEN)} ${pick(STEMS)}${pick(ENDINGS)}`,
    ids: [`${10000 + i}`],
  });
  return withKeys(Array.from({ length: size }, (_, i) => person(i)));
}

/** One in ten is not as the list has it: a letter is missing, or the given name is cut short. */
export function typedName(name: string, place: number): string {
  if (place % 20 === 7) return name.slice(0, -3) + name.slice(-2);
  return place % 20 === 17 ? name.replace(/^(..)\S*/, "$1") : name;
}

/** All have handed in and are marked, and one in three has a comment of their own. */
export function gradebookOf(assignment: Assignment, size: number): Gradebook {
  const sample: GradebookEntry = JSON.parse(readFileSync(samplePath("gradebook.v1.json"), "utf8")).entries[0];
  const { work, marks } = sample;
  const each = <T>(value: T) =>
    Object.fromEntries(assignment.exercises.map(({ id, suiteHash }) => [id, { ...value, suiteHash }]));
  const roster = peopleOf(size);
  const entries = roster.map(
    ({ name }, i): GradebookEntry => ({
      state: "marked",
      key: `entry${i}`,
      file: `${i}.hand-in.json`,
      name: typedName(name, i),
      savedAt: new Date(Date.parse("2027-03-01T12:00Z") + i * 60_000).toISOString(),
      assignment: { id: assignment.id, title: assignment.title },
      work: each({ ...work.compute_location, source: `# ${i}\n${work.compute_location.source.repeat(5)}` }),
      marks: each(marks.compute_location),
      remarks: i % 3 === 2 ? { [assignment.exercises[0].id]: { comment: `Look at line ${i} again.` } } : {},
    }),
  );
  return { ...newGradebook(assignment), roster, entries };
}
