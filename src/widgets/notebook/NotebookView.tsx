import { useEffect, useRef, useState } from "preact/hooks";
import { LANGUAGE_NAMES, type Language } from "../../languages/language.ts";
import type { Copy } from "../../progress/entry.ts";
import {
  IMPORTS,
  type JupyterParts,
  type Notebook,
  newCell,
  partsOf,
} from "../../progress/notebook/notebook.ts";
import { announce } from "../page/announce.ts";
import { Icon } from "../page/Icon.tsx";
import { settings, siteUrl } from "../page/site.ts";
import { pageStore, useCollection } from "../store/index.ts";
import { CellView } from "./CellView.tsx";
import { exportNotebook } from "./files.ts";
import { KeyHelp } from "./KeyHelp.tsx";
import { keyReader } from "./keys.ts";
import { changeNotebook } from "./library.ts";
import { OtherVersions } from "./OtherVersions.tsx";
import { type NotebookControl, useNotebook } from "./use-notebook.ts";

interface Props {
  id: string;
  notebook: Notebook;
  others: Copy[];
}

function Toolbar({ id, notebook, control }: { id: string; notebook: Notebook; control: NotebookControl }) {
  const { session, perform } = control;
  const { languages } = settings();
  const change = (fields: Partial<Notebook>) => changeNotebook(id, (now) => ({ ...now, ...fields }));
  function runAll(): void {
    control.setOpened([]);
    void session.runAll();
  }
  function clearOutputs(): void {
    for (const cell of notebook.cells) session.clear(cell.id);
    change({ cells: notebook.cells.map((cell) => ({ ...cell, result: null })) });
  }
  async function save(): Promise<void> {
    await pageStore().load(IMPORTS);
    announce(
      `Downloaded ${exportNotebook(notebook, pageStore().work.document<JupyterParts>(IMPORTS, id)?.value)}`,
    );
  }
  function bin(): void {
    location.hash = "";
    change({ binned: true });
    announce("The notebook is in the bin.");
  }
  return (
    <div class="notebook-bar no-print">
      <button type="button" class="button small primary" onClick={runAll}>
        <Icon name="play" /> Run all
      </button>
      <button type="button" class="button small" disabled={!session.busy} onClick={() => perform("stop")}>
        Stop all
      </button>
      <button type="button" class="button small" onClick={() => perform("restart")}>
        Restart
      </button>
      <button type="button" class="button small quiet" onClick={clearOutputs}>
        Clear outputs
      </button>
      <button
        type="button"
        class="button small quiet"
        disabled={notebook.deleted.length === 0}
        onClick={() => perform("undo")}
      >
        <Icon name="undo" /> Undo delete
      </button>
      <span class="notebook-gap" />
      {languages.length > 1 && (
        <select
          aria-label="Language of this notebook"
          value={notebook.language}
          onChange={(event) => change({ language: event.currentTarget.value as Language })}
        >
          {languages.map((language) => (
            <option key={language} value={language}>
              {LANGUAGE_NAMES[language]}
            </option>
          ))}
        </select>
      )}
      <button type="button" class="button small quiet" onClick={() => perform("help")}>
        Keys
      </button>
      <button type="button" class="button small" onClick={save}>
        <Icon name="download" /> Export .ipynb
      </button>
      <button
        type="button"
        class="button small quiet"
        title="Move this notebook to the bin"
        aria-label="Move this notebook to the bin"
        onClick={bin}
      >
        <Icon name="bin" />
      </button>
    </div>
  );
}

export function NotebookView({ id, notebook, others }: Props) {
  const control = useNotebook(id, notebook.language);
  const parts = useCollection<JupyterParts>(IMPORTS).get(id);
  const [readKey] = useState(keyReader);
  const heading = useRef<HTMLHeadingElement>(null);
  const { cells, title } = notebook;
  useEffect(() => {
    scrollTo(0, 0);
    if (cells.length === 1 && cells[0]?.source === "") control.perform("edit", cells[0].id);
    else heading.current?.focus();
  }, []);

  function onKey(event: KeyboardEvent): void {
    const target = event.target as HTMLElement;
    const cell = target.closest<HTMLElement>("[data-notebook-cell]");
    // Buttons, the stepper and the box for input keep their own keys.
    if (!cell || (target !== cell && !target.closest(".code-frame"))) return;
    // Monaco keeps Escape to itself. It may only while it has a list of suggestions to close.
    if (event.key === "Escape" && !cell.querySelector(".suggest-widget.visible")) {
      control.setFocus({ cell: cell.dataset.notebookCell ?? "", typing: false });
    }
    const command = readKey(event, target !== cell);
    if (!command) return;
    event.preventDefault();
    event.stopPropagation();
    control.perform(command, cell.dataset.notebookCell, "key");
  }

  return (
    <div class="notebook">
      <a class="notebook-back no-print" href={siteUrl("notebook/")}>
        <Icon name="left" /> My notebooks
      </a>
      <h1 ref={heading} class="visually-hidden" tabIndex={-1}>
        {title.trim() || "Untitled"}
      </h1>
      <input
        class="notebook-title"
        aria-label="Title"
        placeholder="Untitled"
        maxLength={200}
        value={title}
        onInput={({ currentTarget: { value } }) => changeNotebook(id, (now) => ({ ...now, title: value }))}
      />
      <Toolbar id={id} notebook={notebook} control={control} />
      <OtherVersions id={id} others={others} />
      <div class="notebook-cells" onKeyDownCapture={onKey}>
        {cells.map((cell, index) => (
          <CellView
            key={cell.id}
            notebook={id}
            cell={cell}
            number={index + 1}
            imported={partsOf(parts, cell.id)}
            control={control}
          />
        ))}
      </div>
      <div class="row notebook-add no-print">
        <button type="button" class="button" onClick={() => control.add(cells.length, newCell("code"), true)}>
          <Icon name="plus" /> Add code
        </button>
        <button
          type="button"
          class="button"
          onClick={() => control.add(cells.length, newCell("markdown"), true)}
        >
          <Icon name="plus" /> Add Markdown
        </button>
      </div>
      <p class="help notebook-tip no-print">
        <kbd>Shift+Enter</kbd> runs a cell. A board on its last line is drawn, and <code>line</code>,{" "}
        <code>circle</code>, <code>rectangle</code> and <code>label</code> draw on the canvas.
      </p>
      <KeyHelp open={control.helping} onClose={() => control.setHelping(false)} />
    </div>
  );
}
