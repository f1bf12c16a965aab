import { useCallback, useState } from "preact/hooks";
import type { Language } from "../../../languages/language.ts";
import {
  changeCell,
  deleteCell,
  insertCell,
  moveCell,
  type NotebookCell,
  newCell,
  undoDelete,
} from "../../../progress/notebook/notebook.ts";
import { t } from "../../../text/translate.ts";
import { announce } from "../../page/announce.ts";
import { pageStore } from "../../store/index.ts";
import { isBusy } from "../../workbench/cells/cell-state.ts";
import { runInWords } from "../../workbench/cells/RunView.tsx";
import type { NotebookCommand } from "./keys.ts";
import { changeNotebook, currentNotebook } from "./library.ts";
import { useSession } from "./use-session.ts";

/** A new one asks for the focus: for the cell as a whole, or for its editor. */
export interface Focus {
  cell: string;
  typing: boolean;
}

/** Outlives a notebook, so that a cell can be pasted into another. */
let clipboard: NotebookCell | undefined;

/** What can be done to a notebook's cells, by key or by button. */
export function useNotebook(id: string, language: Language) {
  const session = useSession(id, language);
  const [focus, setFocus] = useState<Focus>();
  /** Markdown cells that show their source. */
  const [opened, setOpened] = useState<string[]>([]);
  const [helping, setHelping] = useState(false);

  function goTo(cell: NotebookCell | undefined, typing = false): void {
    if (!cell) return;
    if (typing) setOpened((ids) => [...ids, cell.id]);
    setFocus({ cell: cell.id, typing });
  }
  function add(index: number, cell: NotebookCell, typing: boolean): void {
    changeNotebook(id, (notebook) => insertCell(notebook, index, cell));
    goTo(cell, typing);
  }
  function run(cell: NotebookCell | undefined): void {
    setOpened((ids) => ids.filter((other) => other !== cell?.id));
    if (cell?.kind === "code")
      void session.run(cell.id).then(() => announce(runInWords(session.state(cell.id))));
  }
  function move(cells: NotebookCell[], index: number, by: -1 | 1): void {
    if (!cells[index + by]) return;
    changeNotebook(id, (notebook) => moveCell(notebook, index, by));
    announce(t("Now cell {number}.", { number: index + by + 1 }));
    goTo(cells[index]);
  }
  function convert(cell: NotebookCell | undefined, kind: NotebookCell["kind"]): void {
    if (!cell || cell.kind === kind) return;
    changeNotebook(id, (notebook) => changeCell(notebook, cell.id, { kind, result: null }));
    session.clear(cell.id);
    setOpened((ids) => [...ids, cell.id]);
    // Its new editor must not take the focus from the menu or the keys.
    setFocus((now) => (now?.typing ? undefined : now));
  }

  /** `how` matters for a new cell: a click starts typing in it, and a key, as in Jupyter, does not. */
  function perform(command: NotebookCommand, cellId?: string, how: "key" | "click" = "click"): void {
    const { cells = [], deleted = [] } = currentNotebook(id) ?? {};
    const index = cells.findIndex((one) => one.id === cellId);
    const cell = cells[index];
    const actions: Record<NotebookCommand, () => unknown> = {
      run() {
        run(cell);
        if (cell?.kind === "markdown") goTo(cell);
      },
      "run-next"() {
        run(cell);
        if (cells[index + 1]) goTo(cells[index + 1]);
        else add(index + 1, newCell("code"), true);
      },
      "run-insert"() {
        run(cell);
        add(index + 1, newCell("code"), true);
      },
      edit: () => goTo(cell, true),
      previous: () => goTo(cells[index - 1]),
      next: () => goTo(cells[index + 1]),
      above: () => add(index, newCell("code"), how === "click"),
      below: () => add(index + 1, newCell("code"), how === "click"),
      up: () => move(cells, index, -1),
      down: () => move(cells, index, 1),
      copy() {
        clipboard = cell;
        announce(t("Cell copied."));
      },
      cut() {
        clipboard = cell;
        actions.delete();
      },
      paste: () => clipboard && add(index + 1, newCell(clipboard.kind, clipboard.source), false),
      delete() {
        if (cell && isBusy(session.state(cell.id))) session.stop();
        changeNotebook(id, (notebook) => deleteCell(notebook, index));
        announce(t("Cell deleted. Undo brings it back."));
        goTo(cells[index + 1] ?? cells[index - 1]);
      },
      undo() {
        changeNotebook(id, undoDelete);
        goTo(deleted.at(-1)?.cell);
      },
      code: () => convert(cell, "code"),
      markdown: () => convert(cell, "markdown"),
      raw: () => convert(cell, "raw"),
      stop: () => session.stop(),
      restart() {
        session.restart();
        announce(t("Restarted. All names are forgotten."));
      },
      async save() {
        await pageStore().saved();
        announce(pageStore().trouble ? t("Not saved.") : t("Saved."));
      },
      help: () => setHelping(true),
    };
    actions[command]();
  }

  // It reads no state, and while it stays the same no cell is drawn again for its sake.
  const steady = useCallback(perform, [session]);
  return { session, focus, setFocus, opened, setOpened, helping, setHelping, add, perform: steady };
}

export type NotebookControl = ReturnType<typeof useNotebook>;
