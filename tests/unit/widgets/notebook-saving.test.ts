import { readFileSync } from "node:fs";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { type Entries, mergeInto } from "../../../src/progress/entry.ts";
import { keys } from "../../../src/progress/keys.ts";
import {
  changeCell,
  deleteCell,
  NOTEBOOKS,
  type Notebook,
  newCell,
  newNotebook,
} from "../../../src/progress/notebook/notebook.ts";
import { blockDivider } from "../../../src/widgets/features/notebook/blocks.ts";
import { NotebookWriter } from "../../../src/widgets/features/notebook/notebook-writer.ts";
import { Store } from "../../../src/widgets/store/store.ts";
import { samplePath } from "../../support/saved-work.ts";

const KEY = keys.document(NOTEBOOKS, "n");
let disk: Entries;
let journals: Record<string, string>;
let journalIsFull: boolean;

beforeEach(() => {
  vi.useFakeTimers();
  const value = newNotebook(
    "Notes",
    "python",
    ["a", "b", "c"].map((id) => ({ id, kind: "code", source: id })),
  );
  disk = { [KEY]: { kind: "document", copies: [{ clock: { first: 1 }, at: 1, value }] } };
  journalIsFull = false;
  journals = Object.create({
    getItem: (key: string) => journals[key] ?? null,
    removeItem: (key: string) => delete journals[key],
    setItem(key: string, text: string) {
      if (journalIsFull) throw new DOMException("", "QuotaExceededError");
      journals[key] = text;
    },
  });
  vi.stubGlobal("localStorage", journals);
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

async function openTab() {
  let hear = () => {};
  const store = new Store("course", (onNews) => {
    hear = () => onNews({ profile: "me", keys: [KEY] });
    return {
      profiles: async () => ({ current: "me", all: [{ id: "me", name: "" }] }),
      async read(_, prefixes) {
        const found = Object.entries(disk).filter(([key]) => prefixes.some((one) => key.startsWith(one)));
        return { entries: structuredClone(Object.fromEntries(found)), damaged: {} };
      },
      write: async (_, entries) => void mergeInto(disk, structuredClone(entries)),
      persist: async () => false,
    };
  });
  await store.load(NOTEBOOKS);
  const writer = new NotebookWriter(store);
  function change(make: (notebook: Notebook) => Notebook): void {
    const before = store.work.document<Notebook>(NOTEBOOKS, "n")?.value as Notebook;
    writer.write("n", before, make(before));
  }
  const type = (cell: string, source: string) => change((notebook) => changeCell(notebook, cell, { source }));
  return { store, change, type, hear };
}

/** The cells of each version in the database. */
function stored(): string[] {
  const entry = disk[KEY];
  const values =
    entry.kind === "document" ? entry.copies.flatMap(({ value }) => (value as Notebook) ?? []) : [];
  return values.map(({ cells }) => cells.map(({ source }) => source).join(" ")).sort();
}
const settle = () => vi.advanceTimersByTimeAsync(0);

test("a keystroke journals its cell alone, and the whole is stored soon, or when asked for", async () => {
  const { store, type } = await openTab();
  type("b", "typed");
  await settle();
  expect(
    Object.values(journals)
      .join()
      .match(/"source":"\w+"/g),
  ).toEqual(['"source":"typed"']);
  expect([stored(), store.atRisk]).toEqual([["a b c"], false]);
  await vi.advanceTimersByTimeAsync(3000);
  expect(stored()).toEqual(["a typed c"]);
  type("c", "more");
  await store.saved();
  expect(stored()).toEqual(["a typed more"]);
  expect(Object.keys(journals).filter((key) => key.includes("journal"))).toEqual([]);
});

test("the next page has what a dead tab typed, in every cell, after a change that was written whole", async () => {
  const { type, change } = await openTab();
  type("a", "one");
  change((notebook) => deleteCell(notebook, 1));
  type("c", "two");
  type("a", "three");
  await openTab();
  expect(stored()).toEqual(["three two"]);
});

test("a tab that was only thought dead goes on in the same version", async () => {
  const { store, type, hear } = await openTab();
  type("a", "one");
  await openTab();
  hear();
  await settle();
  type("b", "two");
  await store.saved();
  expect(stored()).toEqual(["one two c"]);
});

test("the frozen journal's part is read, also when its notebook has been removed", async () => {
  const sample = readFileSync(samplePath("journal.parts.v1.json"), "utf8");
  journals["boardwork:course:journal:a"] = sample;
  await openTab();
  expect(stored()).toEqual(["a # typed as the tab died c"]);
  disk = { [KEY]: { kind: "document", copies: [{ clock: { first: 2 }, at: 2, value: null }] } };
  journals["boardwork:course:journal:a"] = sample;
  await openTab();
  expect(stored()).toEqual(["# typed as the tab died"]);
});

test.each([
  ["another cell", "c", true, ["ours b theirs"]],
  ["the same cell", "a", true, ["ours b c", "theirs b c"]],
  ["a notebook whose other tab then dies", "c", false, ["a b theirs", "ours b theirs"]],
])("nothing is lost when a second tab types in %s", async (_, cell, alive, versions) => {
  const [one, two] = [await openTab(), await openTab()];
  one.type("a", "ours");
  two.type(cell, "theirs");
  await two.store.saved();
  if (alive) one.hear();
  else await openTab();
  await settle();
  expect(stored()).toEqual(versions);
});

test("nothing waits if the journal cannot take it", async () => {
  const { store, type } = await openTab();
  journalIsFull = true;
  type("a", "one");
  expect(store.atRisk).toBe(true);
  await settle();
  expect(stored()).toEqual(["one b c"]);
});

test("adding a cell moves no other to another block, and a moved cell is shown once, in its place", () => {
  const divide = blockDivider();
  let cells = Array.from({ length: 50 }, () => newCell("code"));
  const homes = () => new Map(divide(cells).flatMap((block) => block.cells.map((cell) => [cell, block.key])));
  const before = homes();
  expect(new Set(before.values()).size).toBe(3);
  for (const index of [0, 5, 21, 53]) {
    cells = cells.toSpliced(index, 0, newCell("code"));
    expect([...homes()].filter(([cell]) => before.has(cell))).toEqual([...before]);
  }
  cells = cells.with(22, cells[23]).with(23, cells[22]);
  expect([...homes().keys()]).toEqual(cells);
});
