import { useEffect, useMemo, useReducer } from "preact/hooks";
import { isLasting } from "../../../drawing/shapes.ts";
import type { Language } from "../../../languages/language.ts";
import { CLEAR_SCREEN } from "../../../languages/screen.ts";
import { JUPYTER_HELPER, type Translation, translateMagics } from "../../../progress/notebook/magics.ts";
import { changeCell, type Notebook, type NotebookCell } from "../../../progress/notebook/notebook.ts";
import type { RunResult, Sandbox } from "../../../sandbox/sandbox.ts";
import { readySandbox } from "../../page/ready-sandbox.ts";
import { CellSession, type SessionCell } from "../../workbench/cells/cell-session.ts";
import { changeNotebook, currentNotebook, filesOf } from "./library.ts";

/** A notebook is one document, so only the start of a long output is kept. */
const KEPT_OUTPUT = 10_000;

export const runnable = (source: string, language: Language): Translation =>
  language === "python" ? translateMagics(source) : { source, skipped: [] };

function shortened({ written: _, ...result }: RunResult): RunResult {
  const output = result.output.split(CLEAR_SCREEN).at(-1) ?? "";
  const cut = result.cut || output.length > KEPT_OUTPUT;
  const picture = result.picture && { picture: result.picture.filter(isLasting) };
  return { ...result, ...picture, output: output.slice(0, KEPT_OUTPUT), cut, reset: false };
}

/** Gives the way to list a notebook's code cells. It is asked at each keystroke, so it translates only what changed. */
function codeLister(id: string, language: Language): () => SessionCell[] {
  const translated = new WeakMap<NotebookCell, SessionCell>();
  const translate = (cell: NotebookCell): SessionCell => ({
    id: cell.id,
    source: runnable(cell.source, language).source,
    skip: Boolean(cell.result?.error),
  });
  let last: { cells?: NotebookCell[]; code: SessionCell[] } = { code: [] };
  return () => {
    const cells = currentNotebook(id)?.cells;
    if (cells !== last.cells) {
      const code = cells?.filter(({ kind }) => kind === "code") ?? [];
      last = { cells, code: code.map((cell) => translated.getOrInsertComputed(cell, translate)) };
    }
    return last.code;
  };
}

function openSession(id: string, language: Language): CellSession {
  /** While cells run in turn: the notebook, so long as only their results have changed since it was saved for them. */
  let ready: { sandbox: Sandbox; notebook?: Notebook } | undefined;
  const session = new CellSession({
    language,
    helpers: async () => (language === "python" ? [JUPYTER_HELPER] : []),
    files: () => filesOf(id),
    cells: codeLister(id, language),
    async sandbox(_, signal) {
      const notebook = currentNotebook(id);
      if (!ready || ready.notebook !== notebook)
        ready = { notebook, sandbox: await readySandbox(language, signal) };
      return ready.sandbox;
    },
    onResult: (cell, result) =>
      changeNotebook(id, (before) => {
        const notebook = changeCell(before, cell, { result: shortened(result) });
        if (ready?.notebook === before) ready.notebook = notebook;
        return notebook;
      }),
  });
  session.subscribe(() => {
    if (!session.busy) ready = undefined;
  });
  return session;
}

/** The session in which a notebook's cells run. It renders again when that starts or stops being busy. */
export function useSession(id: string, language: Language): CellSession {
  const session = useMemo(() => openSession(id, language), [id, language]);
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
