import { useEffect, useMemo, useReducer, useState } from "preact/hooks";
import type { Language } from "../../languages/language.ts";
import { withoutMagics } from "../../progress/notebook/magics.ts";
import { changeCell, deleteCell, insertCell, moveCell, type NotebookCell, newCell, undoDelete } from "../../progress/notebook/notebook.ts";
import type { RunResult } from "../../sandbox/sandbox.ts";
import { CellSession } from "../cells/cell-session.ts";
import { isBusy } from "../cells/cell-state.ts";
import { runInWords } from "../cells/RunView.tsx";
import { announce } from "../page/announce.ts";
import { pageStore } from "../store/index.ts";
import type { Command } from "./keys.ts";
import { changeNotebook, currentNotebook } from "./library.ts";

/** The notebook is written whole at each keystroke, so only the start of a long output is kept. */
const KEPT_OUTPUT = 10_000;

export const runnable = (source: string, language: Language) => (language === "python" ? withoutMagics(source) : source);

function shortened(result: RunResult): RunResult {
  const cut = result.cut || result.output.length > KEPT_OUTPUT;
  return { ...result, output: result.output.slice(0, KEPT_OUTPUT), cut, reset: false };
}

function useSession(id: string, language: Language): CellSession {
  const session = useMemo(
    () =>
      new CellSession({
        language,
        cells: () =>
          (currentNotebook(id)?.cells ?? [])
            .filter((cell) => cell.kind === "code")
            .map((cell) => ({ id: cell.id, source: runnable(cell.source, language), skip: Boolean(cell.result?.error) })),
        onResult: (cell, result) => changeNotebook(id, (notebook) => changeCell(notebook, cell, { result: shortened(result) })),
      }),
    [id, language],
  );
  const [, show] = useReducer<boolean, boolean>((_, busy) => busy, false);
  useEffect(() => {
    const stop = session.subscribe(() => show(session.busy));
    return () => {
      stop();
      session.close();
    };
  }, [session]);
  return session;
}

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

  /** `how` matters for a new cell: a click starts typing in it, and a key, as in Jupyter, does not. */
  function perform(command: Command, cellId?: string, how: "key" | "click" = "click"): void {
    const { cells = [], deleted = [] } = currentNotebook(id) ?? {};
    const index = cells.findIndex((one) => one.id === cellId);
    const cell = cells[index];
    const close = () => setOpened((ids) => ids.filter((other) => other !== cellId));
    switch (command) {
      case "run":
      case "run-next":
      case "run-insert":
        if (!cell) break;
        close();
        if (cell.kind === "code") void session.run(cell.id).then(() => announce(runInWords(session.state(cell.id))));
        if (command === "run") return cell.kind === "markdown" ? goTo(cell) : undefined;
        if (command === "run-next" && cells[index + 1]) return goTo(cells[index + 1]);
        return add(index + 1, newCell("code"), true);
      case "edit":
        return goTo(cell, true);
      case "previous":
      case "next":
        return goTo(cells[index + (command === "next" ? 1 : -1)]);
      case "above":
      case "below":
        return add(index + (command === "below" ? 1 : 0), newCell("code"), how === "click");
      case "up":
      case "down":
        changeNotebook(id, (notebook) => moveCell(notebook, index, command === "up" ? -1 : 1));
        announce(`Now cell ${(currentNotebook(id)?.cells.findIndex((one) => one.id === cellId) ?? 0) + 1}.`);
        return goTo(cell);
      case "copy":
        clipboard = cell;
        return announce("Cell copied.");
      case "cut":
      case "delete":
        if (command === "cut") clipboard = cell;
        // Its Stop button goes with it.
        if (cell && isBusy(session.state(cell.id))) session.stop();
        changeNotebook(id, (notebook) => deleteCell(notebook, index));
        announce("Cell deleted. Undo brings it back.");
        return goTo(cells[index + 1] ?? cells[index - 1]);
      case "paste":
        return clipboard && add(index + 1, newCell(clipboard.kind, clipboard.source), false);
      case "undo":
        changeNotebook(id, undoDelete);
        return goTo(deleted.at(-1)?.cell);
      case "code":
      case "markdown":
      case "raw":
        if (!cell || cell.kind === command) break;
        changeNotebook(id, (notebook) => changeCell(notebook, cell.id, { kind: command, result: null }));
        session.clear(cell.id);
        setOpened((ids) => [...ids, cell.id]);
        if (how === "key") goTo(cell);
        break;
      case "stop":
        return session.stop();
      case "restart":
        session.restart();
        return announce("Restarted. All names are forgotten.");
      case "save":
        return void pageStore().saved().then(() => announce(pageStore().trouble ? "Not saved." : "Saved."));
      case "help":
        return setHelping(true);
    }
  }

  return { session, focus, setFocus, opened, setOpened, helping, setHelping, add, perform };
}

export type NotebookControl = ReturnType<typeof useNotebook>;
