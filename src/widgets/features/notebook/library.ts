import { type DataFile, isDataFile } from "../../../languages/data-files.ts";
import {
  IMPORTS,
  isBinned,
  isNotebook,
  type JupyterParts,
  NOTEBOOK_FILES,
  NOTEBOOKS,
  type Notebook,
} from "../../../progress/notebook/notebook.ts";
import { t } from "../../../text/translate.ts";
import { newId, pageStore } from "../../store/index.ts";
import { NotebookWriter } from "./notebook-writer.ts";

export const notebookLink = (id: string) => `#open=${encodeURIComponent(id)}`;

export const titleOf = (notebook: Notebook) => notebook.title.trim() || t("Untitled", {}, "notebook");

export function keepFile(notebook: string, { name, base64 }: DataFile): void {
  pageStore().work.putDocument(NOTEBOOK_FILES, `${notebook}/${name}`, { version: 1, name, base64 });
}

export function removeFile(notebook: string, name: string): void {
  pageStore().work.removeDocument(NOTEBOOK_FILES, `${notebook}/${name}`);
}

/** Checking a file reads all of it, and a notebook is drawn again at each keystroke. */
const sound = new WeakSet<object>();

export function filesAmong(documents: { id: string; value: unknown }[], notebook: string): DataFile[] {
  return documents
    .filter(({ id }) => id.startsWith(`${notebook}/`))
    .map(({ value }) => value)
    .filter(
      (value): value is DataFile =>
        sound.has(Object(value)) || (isDataFile(value) && Boolean(sound.add(value))),
    )
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}

export async function filesOf(notebook: string): Promise<DataFile[]> {
  await pageStore().load(NOTEBOOK_FILES);
  return filesAmong(pageStore().work.documents(NOTEBOOK_FILES), notebook);
}

/** All that goes with a notebook into an export or a copy. */
export async function wholeParts(id: string): Promise<JupyterParts> {
  const [files] = await Promise.all([filesOf(id), pageStore().load(IMPORTS)]);
  const imported = pageStore().work.document<JupyterParts>(IMPORTS, id)?.value;
  return { version: 1, metadata: {}, cells: {}, ...imported, files };
}

/** Returns its id. */
export function addNotebook(notebook: Notebook, parts?: JupyterParts): string {
  const id = newId();
  const { files = [], ...rest } = parts ?? {};
  if (parts) pageStore().work.putDocument(IMPORTS, id, rest);
  for (const file of files) keepFile(id, file);
  pageStore().work.putDocument(NOTEBOOKS, id, notebook);
  return id;
}

const soundNotebooks = new WeakSet<object>();

/** The notebook as it is this moment, which a render may not have seen yet. */
export function currentNotebook(id: string): Notebook | undefined {
  const value = pageStore().work.document(NOTEBOOKS, id)?.value;
  if (!soundNotebooks.has(Object(value)) && !isNotebook(value)) return undefined;
  soundNotebooks.add(value as Notebook);
  return value as Notebook;
}

let writer: NotebookWriter | undefined;

function pageWriter(): NotebookWriter {
  if (writer) return writer;
  writer = new NotebookWriter(pageStore());
  // Wherever the learner goes next should find the whole notebook.
  for (const event of ["blur", "visibilitychange", "pagehide"])
    addEventListener(event, () => writer?.release());
  return writer;
}

export function changeNotebook(id: string, change: (notebook: Notebook) => Notebook): void {
  const before = currentNotebook(id);
  const after = before && change(before);
  if (!after || after === before) return;
  soundNotebooks.add(after);
  pageWriter().write(id, before, after);
}

/** A version that nobody put in the bin, from another tab or a backup, stays. */
export async function destroyNotebook(id: string): Promise<void> {
  const { work } = pageStore();
  work.removeDocument(NOTEBOOKS, id, isBinned);
  if (work.document(NOTEBOOKS, id)) return;
  // The list of notebooks does not load these, and only what is loaded can be removed.
  await pageStore().load(IMPORTS);
  if (work.document(IMPORTS, id)) work.removeDocument(IMPORTS, id);
  for (const { name } of await filesOf(id)) removeFile(id, name);
}
