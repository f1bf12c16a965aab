import { useErrorBoundary, useLayoutEffect, useRef } from "preact/hooks";
import {
  CELL_KINDS,
  changeCell,
  type JupyterParts,
  type NotebookCell,
} from "../../../progress/notebook/notebook.ts";
import { rich, t } from "../../../text/translate.ts";
import { Icon } from "../../page/Icon.tsx";
import { memo } from "../../page/memo.ts";
import { NO_TRANSLATE } from "../../page/no-translate.ts";
import { CodeCell } from "../../workbench/cells/CodeCell.tsx";
import { CodeEditor } from "../../workbench/editor/CodeEditor.tsx";
import { ImportedOutputs } from "./ImportedOutputs.tsx";
import type { NotebookCommand } from "./keys.ts";
import { changeNotebook } from "./library.ts";
import { Markdown } from "./Markdown.tsx";
import type { Focus, NotebookControl } from "./use-notebook.ts";
import { runnable } from "./use-session.ts";

interface Props extends Pick<NotebookControl, "session" | "perform"> {
  notebook: string;
  cell: NotebookCell;
  number: number;
  imported?: JupyterParts["cells"][string];
  /** Only if it is for this cell. */
  focus: Focus | undefined;
  /** A Markdown cell shows its source. */
  opened: boolean;
}

function kindName(kind: NotebookCell["kind"]): string {
  if (kind === "code") return t("Code", {}, "kind of cell");
  return kind === "markdown" ? t("Markdown", {}, "kind of cell") : t("Raw", {}, "kind of cell");
}

const tools = () =>
  [
    ["up", "up", t("Move up")],
    ["down", "down", t("Move down")],
    ["below", "plus", t("Add a cell below")],
    ["delete", "bin", t("Delete")],
  ] as const;

function CellBody({ notebook, cell, number, imported, session, perform, focus, opened }: Props) {
  const { id, kind, source, result } = cell;
  // A saved output that cannot be drawn must not hide the code.
  const [undrawable] = useErrorBoundary();
  const editor = {
    label: t(
      "{kind, select, code {Code of cell {number}} markdown {Markdown of cell {number}} other {Raw of cell {number}}}",
      { kind, number },
    ),
    focused: focus?.typing,
    onChange: (text: string) => changeNotebook(notebook, (all) => changeCell(all, id, { source: text })),
  };
  if (kind === "code") {
    const outputs = result === undefined && Array.isArray(imported?.outputs) ? imported.outputs : [];
    const python = runnable(source, session.language);
    return (
      <>
        <CodeCell
          {...editor}
          session={session}
          id={id}
          source={source}
          unchecked={python.source !== source}
          silence={python.source === "" && source !== "" ? t("This cell was skipped.") : undefined}
          saved={(!undrawable && result) || undefined}
        />
        {python.skipped.length > 0 && (
          <p class="help">
            {rich("Kept for Jupyter, but not run here: {commands}", {
              commands: <span {...NO_TRANSLATE}>{python.skipped.join(", ")}</span>,
            })}
          </p>
        )}
        {outputs.length > 0 && <ImportedOutputs outputs={outputs} />}
      </>
    );
  }
  if (kind === "raw") return <CodeEditor {...editor} language="markdown" value={source} />;
  if (opened) {
    return (
      <CodeEditor
        {...editor}
        language="markdown"
        value={source}
        minLines={2}
        onRun={() => perform("run", id)}
      >
        <button type="button" class="button small primary" onClick={() => perform("run", id)}>
          {t("Done", {}, "finish editing")}
        </button>
      </CodeEditor>
    );
  }
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the Edit button and Enter do the same
    <div class="notebook-text" onDblClick={() => perform("edit", id)}>
      {source.trim() ? (
        <Markdown source={source} attachments={imported?.attachments} />
      ) : (
        <p class="muted">{t("Double-click to write here.")}</p>
      )}
    </div>
  );
}

function Cell(props: Props) {
  const { cell, number, focus, opened, perform } = props;
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (focus && !focus.typing) root.current?.focus();
  }, [focus]);
  return (
    // biome-ignore lint/a11y/useSemanticElements: a cell is not a form
    <div
      ref={root}
      class="notebook-cell"
      role="group"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes Jupyter's keys
      tabIndex={0}
      aria-label={t(
        "{kind, select, code {Cell {number}, Code} markdown {Cell {number}, Markdown} other {Cell {number}, Raw}}",
        { kind: cell.kind, number },
      )}
      data-notebook-cell={cell.id}
      data-kind={cell.kind}
    >
      <span class="notebook-number" aria-hidden="true">
        {number}
      </span>
      <div class="notebook-tools no-print">
        {cell.kind === "markdown" && !opened && (
          <button type="button" class="button quiet small" onClick={() => perform("edit", cell.id)}>
            {t("Edit")}
          </button>
        )}
        <select
          aria-label={t("Kind of cell {number}", { number })}
          value={cell.kind}
          onChange={(event) => perform(event.currentTarget.value as NotebookCommand, cell.id)}
        >
          {CELL_KINDS.map((kind) => (
            <option key={kind} value={kind}>
              {kindName(kind)}
            </option>
          ))}
        </select>
        {tools().map(([command, icon, words]) => (
          <button
            key={command}
            type="button"
            class="button quiet small"
            title={words}
            aria-label={words}
            onClick={() => perform(command, cell.id)}
          >
            <Icon name={icon} />
          </button>
        ))}
      </div>
      <CellBody {...props} />
    </div>
  );
}

export const CellView = memo(Cell);
