import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readBackup, writeBackup } from "../../../src/progress/backup.ts";
import { type Entries, mergeInto } from "../../../src/progress/entry.ts";
import { chooseSide, type Restoration, restore } from "../../../src/progress/restore.ts";
import { Work } from "../../../src/progress/work.ts";
import { Writer } from "../../../src/progress/writer.ts";

const OWNERS = [{ exercise: "a" }, { lesson: "l", cell: "c" }] as const;

/** A browser with two tabs. Their writes reach its shelf, and each other, only when `sync` says so. */
class Computer {
  shelf: Entries = {};
  unsent: Entries[][] = [[], []];
  tabs: Writer[];
  /** Code that must stay in the history from now on, as `<owner> <source>`. */
  owed = new Set<string>();
  /** Each tab's last typing, which only that tab's own next keystroke may replace. */
  typed = new Map<string, string>();
  /** Notebook values that nobody has knowingly written over. */
  notes = new Set<string>();
  restorations: Restoration[] = [];
  readonly now: () => number;

  constructor(now: () => number) {
    this.now = now;
    this.tabs = [this.open(0), this.open(1)];
  }

  open(tab: number): Writer {
    const writer = new Writer((change) => this.unsent[tab]?.push(structuredClone(change)), this.now);
    mergeInto(writer.entries, this.shelf);
    return writer;
  }

  /** Backwards and twice, as a journal that is replayed may. */
  sync(tab: number): void {
    const changes = this.unsent[tab]?.splice(0) ?? [];
    for (const change of [...changes.toReversed(), ...changes]) mergeInto(this.shelf, change);
    mergeInto((this.tabs[tab] as Writer).entries, this.shelf);
  }

  settle(): void {
    for (const tab of [0, 1, 0]) this.sync(tab);
  }
}

const codeIn = (work: Work) =>
  OWNERS.flatMap((owner, index) => work.history(owner, "python").map(({ source }) => `${index} ${source}`));

function notesIn(work: Work): string[] {
  const note = work.document<string>("notes", "n");
  return note ? [note.value, ...note.others.map(({ value }) => value as string)] : [];
}

const ACTIONS = [
  "type",
  "type",
  "reset",
  "open",
  "check",
  "note",
  "note",
  "sync",
  "reload",
  "backup",
  "restore",
  "undo",
] as const;
const steps = fc.array(
  fc.record({
    action: fc.constantFrom(...ACTIONS),
    on: fc.nat(1),
    tab: fc.nat(1),
    pick: fc.nat(9),
    tick: fc.integer({ min: -3, max: 9 }),
  }),
  { maxLength: 60, size: "max" },
);

describe("saved work", () => {
  it("survives any mix of edits, resets, two tabs, backups and restores, under wrong clocks", async () => {
    await fc.assert(
      fc.property(steps, (script) => {
        let time = 1_000_000;
        const computers = [new Computer(() => time), new Computer(() => time - 50)];
        const backups: { text: string; code: string[]; notes: string[] }[] = [];

        for (const [step, { action, on, tab, pick, tick }] of script.entries()) {
          time += tick;
          const computer = computers[on] as Computer;
          const work = computer.tabs[tab] as Writer;
          const which = pick % 2;
          const owner = OWNERS[which] as (typeof OWNERS)[number];
          const text = `text ${step}`;
          const before = work.source(owner, "python");
          const typist = `${work.id} ${which}`;

          if (action === "type") {
            // Typing on from something else starts a new version, so the old typing is owed for good.
            const last = computer.typed.get(typist);
            if (last && last !== `${which} ${before}`) computer.owed.add(last);
            work.edit(owner, "python", text);
            computer.typed.set(typist, `${which} ${text}`);
            expect(work.source(owner, "python")).toBe(text);
          } else if (action === "reset" || action === "open") {
            work.replace(
              owner,
              "python",
              action === "open" ? text : null,
              action === "open" ? "file" : "reset",
            );
            if (action === "open") computer.owed.add(`${which} ${text}`);
            expect(work.source(owner, "python")).toBe(action === "open" ? text : undefined);
          } else if (action === "check") {
            work.recordCheck("a", "python", { source: text, status: "failed", score: 0, suiteHash: "" });
            computer.owed.add(`0 ${text}`);
            expect(work.source(owner, "python")).toBe(before);
          } else if (action === "note") {
            computer.notes.delete(notesIn(work)[0] ?? "");
            work.putDocument("notes", "n", text);
            computer.notes.add(text);
            expect(notesIn(work)[0]).toBe(text);
          } else if (action === "sync" || action === "reload") {
            computer.sync(tab);
            if (action === "reload") computer.tabs[tab] = computer.open(tab);
          } else if (action === "backup") {
            const file = writeBackup({ course: "c", profile: "", savedAt: "", entries: work.entries });
            backups.push({ text: file, code: codeIn(work), notes: notesIn(work) });
          } else if (action === "restore") {
            const backup = backups[pick % backups.length];
            if (!backup) continue;
            computer.settle();
            const had = { code: codeIn(work), notes: notesIn(work) };
            const { entries } = readBackup(backup.text, "b.json", "c");
            computer.restorations.push(restore(work, entries, "b.json"));
            expect(codeIn(work)).toEqual(expect.arrayContaining([...had.code, ...backup.code]));
            expect(notesIn(work)).toEqual(expect.arrayContaining([...had.notes, ...backup.notes]));
            expect(restore(work, entries, "b.json")).toMatchObject({ changes: [], records: [] });
            for (const note of backup.notes) computer.notes.add(note);
            for (const code of backup.code.filter((one) => !had.code.includes(one))) computer.owed.add(code);
          } else {
            for (const change of computer.restorations[pick % computer.restorations.length]?.changes ?? []) {
              chooseSide(work, change, which ? "here" : "file");
            }
          }
        }

        for (const computer of computers) {
          computer.settle();
          const later = new Work();
          mergeInto(later.entries, JSON.parse(JSON.stringify(computer.shelf)));
          expect(codeIn(later)).toEqual(
            expect.arrayContaining([...computer.owed, ...computer.typed.values()]),
          );
          expect(notesIn(later)).toEqual(expect.arrayContaining([...computer.notes]));
          for (const tab of computer.tabs) expect(tab.entries).toEqual(later.entries);
        }
      }),
      { seed: 20260302, numRuns: 600 },
    );
  });
});
