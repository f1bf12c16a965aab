import * as z from "zod/mini";
import { fingerprint } from "../grading/fingerprint.ts";
import type { Writer } from "../progress/writer.ts";
import { compareText } from "../text/format.ts";
import { rosterOf } from "./classes/members.ts";
import type { Collected } from "./collect/collect.ts";
import { type Assignment, assignmentSchema } from "./formats/assignment.ts";
import { classSchema, SAMPLE, type SchoolClass } from "./formats/class.ts";
import {
  entrySchema,
  type Gradebook,
  type GradebookEntry,
  gradebookSchema,
  newGradebook,
} from "./formats/gradebook.ts";
import { mergeGradebooks } from "./merge.ts";
import { withPointsOf } from "./points.ts";

export const ASSIGNMENTS = "assignments";
/** A deleted assignment waits here. Its gradebook stays where it was. */
export const DELETED = "deleted-assignments";
export const CLASSES = "classes";
const GRADEBOOKS = "gradebooks";
/** Each entry is a document of its own, so that saving after each student writes that student alone. */
const entriesOf = (id: string) => `marks-${fingerprint(id)}`;

const coverSchema = z.pick(gradebookSchema, { roster: true, privateSuites: true, problems: true });
export type Cover = z.infer<typeof coverSchema>;

const checked = new WeakMap<object, boolean>();

/** A restored backup may hold anything. What is not sound stays in the store, unused. */
export function sound<T>(schema: z.ZodMiniType<T>, value: unknown): T | undefined {
  if (typeof value !== "object" || value === null) return undefined;
  if (!checked.has(value)) checked.set(value, z.safeParse(schema, value).success);
  return checked.get(value) ? (value as T) : undefined;
}

export function classesIn(documents: { value: unknown }[]): SchoolClass[] {
  return documents
    .flatMap(({ value }) => sound(classSchema, value) ?? [])
    .sort((a, b) => compareText(a.name, b.name, { numeric: true }) || (a.id < b.id ? -1 : 1));
}

/** Saved work, whose collections are read when they are asked for. */
export interface TeachersStore {
  readonly work: Writer;
  load(collection: string): Promise<unknown>;
  /** Resolves once what was written is safely kept. */
  saved?(): Promise<unknown>;
}

/** A teacher's assignments and their gradebooks, kept among saved work. */
export class GradebookStore {
  readonly #store: TeachersStore;

  constructor(store: TeachersStore) {
    this.#store = store;
  }

  #read<T>(schema: z.ZodMiniType<T>, collection: string, id: string): T | undefined {
    return sound(schema, this.#store.work.document(collection, id)?.value);
  }

  #keepAssignment(assignment: Assignment): void {
    this.#store.work.putDocument(ASSIGNMENTS, assignment.id, assignment);
  }

  /** Keeps a new or edited assignment. Marks that the teacher gave follow its points. */
  async saveAssignment(assignment: Assignment): Promise<void> {
    await this.restoreAssignment(assignment.id);
    const book = this.gradebookOf(assignment.id);
    this.#keepAssignment(assignment);
    if (!book) return;
    const scaled = book.entries.map((entry) => withPointsOf(assignment, book.assignment, entry));
    this.keepEntries(
      assignment.id,
      scaled.filter((entry, i) => entry !== book.entries[i]),
    );
  }

  async loadGradebook(id: string): Promise<void> {
    await Promise.all(
      [ASSIGNMENTS, DELETED, CLASSES, GRADEBOOKS, entriesOf(id)].map((name) => this.#store.load(name)),
    );
  }

  /** The teacher's classes by name, once loaded. */
  classes(): SchoolClass[] {
    return classesIn(this.#store.work.documents(CLASSES));
  }

  classesOf(id: string): SchoolClass[] {
    return this.classes().filter(({ assignments }) => assignments.includes(id));
  }

  /** As it is now, once loaded. While it is set to classes, their students take the place of its own list. */
  gradebookOf(id: string): Gradebook | undefined {
    const [book, classes] = [this.storedGradebook(id), this.classesOf(id)];
    return book && classes.length > 0 ? { ...book, roster: rosterOf(classes) } : book;
  }

  /** With its own list, whatever its classes. */
  storedGradebook(id: string, collection = ASSIGNMENTS): Gradebook | undefined {
    const assignment = this.#read(assignmentSchema, collection, id);
    const entries = this.#store.work
      .documents(entriesOf(id))
      .flatMap(({ value }) => sound(entrySchema, value) ?? [])
      .sort((a, b) => (a.file + a.key < b.file + b.key ? -1 : 1));
    return assignment && { ...newGradebook(assignment), ...this.#read(coverSchema, GRADEBOOKS, id), entries };
  }

  changeCover(id: string, change: (cover: Cover) => Partial<Cover>): void {
    const cover = this.#read(coverSchema, GRADEBOOKS, id) ?? { roster: [], privateSuites: {}, problems: [] };
    this.#store.work.putDocument(GRADEBOOKS, id, { ...cover, ...change(cover) });
  }

  /** The class lists of the teacher's other assignments, each once. */
  otherRosters(id: string): { title: string; people: Cover["roster"] }[] {
    const lists = new Map<string, { title: string; people: Cover["roster"] }>();
    for (const other of this.#store.work.documents(GRADEBOOKS)) {
      const people = sound(coverSchema, other.value)?.roster ?? [];
      const title = this.#read(assignmentSchema, ASSIGNMENTS, other.id)?.title;
      const key = JSON.stringify(people);
      if (other.id !== id && other.id !== SAMPLE && title && people.length > 0 && !lists.has(key))
        lists.set(key, { title, people });
    }
    return [...lists.values()].slice(0, 6);
  }

  keepEntry(id: string, entry: GradebookEntry): void {
    this.#store.work.putDocument(entriesOf(id), entry.key, entry);
  }

  /** As one change: each change journals all that is not yet stored, which is slow for many in a row. */
  keepEntries(id: string, entries: GradebookEntry[]): void {
    this.together(() => {
      for (const entry of entries) this.keepEntry(id, entry);
    });
  }

  /** Saves all that `write` changes as one change. */
  together(write: () => void): void {
    this.#store.work.together(write);
  }

  removeEntry(id: string, key: string): void {
    this.#store.work.removeDocument(entriesOf(id), key);
  }

  /** Works on the entry as it is now, since the teacher may write a comment while it is being marked. */
  changeEntry(id: string, key: string, change: (entry: GradebookEntry) => Partial<GradebookEntry>): void {
    const entry = this.#read(entrySchema, entriesOf(id), key);
    if (entry) this.keepEntry(id, { ...entry, ...change(entry) });
  }

  async #keepGradebook({ assignment, roster, privateSuites, problems, entries }: Gradebook): Promise<void> {
    this.#keepAssignment(assignment);
    const own = roster.map(({ class: _, ...person }) => person);
    this.changeCover(assignment.id, () => ({ roster: own, privateSuites, problems }));
    this.keepEntries(assignment.id, entries);
    await this.#store.saved?.();
  }

  /** Takes an assignment off the list. Nothing is lost until `deleteForGood`. */
  async deleteAssignment(id: string): Promise<void> {
    await this.#store.load(DELETED);
    const assignment = this.#read(assignmentSchema, ASSIGNMENTS, id);
    if (!assignment) return;
    this.#store.work.putDocument(DELETED, id, assignment);
    this.#store.work.removeDocument(ASSIGNMENTS, id);
  }

  /** Loads an assignment's gradebook, and puts the assignment back on the list if it was deleted. */
  async restoreAssignment(id: string): Promise<void> {
    await this.loadGradebook(id);
    const deleted = this.#read(assignmentSchema, DELETED, id);
    if (!deleted) return;
    if (!this.#read(assignmentSchema, ASSIGNMENTS, id)) this.#keepAssignment(deleted);
    this.#store.work.removeDocument(DELETED, id);
  }

  /** Removes a deleted assignment with its students' work. One that is back on the list is left alone. */
  async deleteForGood(id: string): Promise<void> {
    await this.loadGradebook(id);
    const { work } = this.#store;
    if (work.document(ASSIGNMENTS, id)) return;
    work.together(() => {
      for (const entry of work.documents(entriesOf(id))) work.removeDocument(entriesOf(id), entry.id);
    });
    for (const collection of [GRADEBOOKS, DELETED]) work.removeDocument(collection, id);
    for (const each of this.classesOf(id))
      work.putDocument(CLASSES, each.id, {
        ...each,
        assignments: each.assignments.filter((one) => one !== id),
      });
  }

  /** Adds a gradebook from a file to what is kept here. */
  async addGradebook(opened: Gradebook): Promise<void> {
    const { id } = opened.assignment;
    await this.restoreAssignment(id);
    const here = this.storedGradebook(id);
    await this.#keepGradebook(here ? mergeGradebooks(here, opened) : opened);
  }

  /** Keeps the problems of files that were just read, in place of what was said of those files before. */
  keepProblems(id: string, { entries, problems }: Collected): void {
    const again = new Set([...entries, ...problems].map(({ file }) => file));
    this.changeCover(id, (cover) => ({
      problems: [...cover.problems.filter(({ file }) => !again.has(file)), ...problems],
    }));
  }
}
