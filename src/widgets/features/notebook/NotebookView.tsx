import { useEffect, useRef, useState } from "preact/hooks";
import type { Copy } from "../../../progress/entry.ts";
import { IMPORTS, type JupyterParts, type Notebook, newCell } from "../../../progress/notebook/notebook.ts";
import { rich, t } from "../../../text/translate.ts";
import { Icon } from "../../page/Icon.tsx";
import { NO_TRANSLATE } from "../../page/no-translate.ts";
import { siteUrl } from "../../page/site.ts";
import { useCollection } from "../../store/index.ts";
import { CellList } from "./CellList.tsx";
import { KeyHelp } from "./KeyHelp.tsx";
import { keyReader } from "./keys.ts";
import { changeNotebook, titleOf } from "./library.ts";
import { NotebookFiles } from "./NotebookFiles.tsx";
import { OtherVersions } from "./OtherVersions.tsx";
import { Toolbar } from "./Toolbar.tsx";
import { useNotebook } from "./use-notebook.ts";

interface Props {
  id: string;
  notebook: Notebook;
  others: Copy[];
}

export function NotebookView({ id, notebook, others }: Props) {
  const control = useNotebook(id, notebook.language);
  const { session, perform, focus, opened } = control;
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
        <Icon name="left" /> {t("My notebooks")}
      </a>
      <h1 ref={heading} class="visually-hidden" tabIndex={-1}>
        {titleOf(notebook)}
      </h1>
      <input
        class="notebook-title"
        aria-label={t("Title")}
        placeholder={t("Untitled", {}, "notebook")}
        maxLength={200}
        value={title}
        onInput={({ currentTarget: { value } }) => changeNotebook(id, (now) => ({ ...now, title: value }))}
      />
      <Toolbar id={id} notebook={notebook} control={control} />
      <NotebookFiles id={id} />
      <OtherVersions id={id} others={others} />
      <div class="notebook-cells" onKeyDownCapture={onKey}>
        <CellList notebook={id} {...{ cells, parts, session, perform, focus, opened }} />
      </div>
      <div class="row notebook-add no-print">
        <button type="button" class="button" onClick={() => control.add(cells.length, newCell("code"), true)}>
          <Icon name="plus" /> {t("Add code")}
        </button>
        <button
          type="button"
          class="button"
          onClick={() => control.add(cells.length, newCell("markdown"), true)}
        >
          <Icon name="plus" /> {t("Add Markdown")}
        </button>
      </div>
      <p class="help notebook-tip no-print">
        {rich(
          "<kbd>Shift+Enter</kbd> runs a cell. A board on its last line is drawn, and <code>line</code>, <code>circle</code>, <code>rectangle</code> and <code>label</code> draw on the canvas.",
          {
            kbd: (keys) => <kbd {...NO_TRANSLATE}>{keys}</kbd>,
            code: (name) => <code {...NO_TRANSLATE}>{name}</code>,
          },
        )}
      </p>
      <KeyHelp open={control.helping} onClose={() => control.setHelping(false)} />
    </div>
  );
}
