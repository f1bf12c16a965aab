import type { RefObject } from "preact";
import { t } from "../../../../text/translate.ts";
import { NO_TRANSLATE } from "../../../page/no-translate.ts";
import { editorLabel } from "../editor-label.ts";
import { indentWidth, type Syntax } from "../syntax.ts";
import { type Edit, type Field, insertText, newLine, shiftLines, tab } from "./edits.ts";

const SYMBOLS: Record<Syntax, string> = {
  python: `():[]"=_,+-*<>#{}!`,
  typescript: '(){}[];:"=_,+-*<>!&|`$',
  html: `<>/="`,
  css: "{}:;-#.%",
  markdown: "#*`-[]()",
};

function apply(area: HTMLTextAreaElement, make: (field: Field) => Edit): void {
  const edit = make({ text: area.value, start: area.selectionStart, end: area.selectionEnd });
  area.focus();
  area.setSelectionRange(edit.from, edit.to);
  // Only execCommand keeps the browser's own undo history.
  if (edit.insert === "" || !document.execCommand("insertText", false, edit.insert)) {
    area.setRangeText(edit.insert, edit.from, edit.to);
    area.dispatchEvent(new Event("input", { bubbles: true }));
  }
  area.setSelectionRange(edit.start, edit.end);
}

interface Props {
  area: RefObject<HTMLTextAreaElement | null>;
  language: Syntax;
}

interface EditorProps extends Props {
  value: string;
  label: string;
  onChange(value: string): void;
  /** Hears when an input method starts and ends a word. */
  onComposing(composing: boolean): void;
}

/** A see-through text box that lies over the highlighted code. It also stands in while Monaco loads. */
export function PlainEditor({ area, language, value, label, onChange, onComposing }: EditorProps) {
  const width = indentWidth(language);
  return (
    <textarea
      ref={area}
      class="plain-editor"
      aria-label={editorLabel(label)}
      value={value}
      wrap="off"
      spellcheck={false}
      autocapitalize="off"
      autocomplete="off"
      autocorrect="off"
      onInput={(event) => onChange(event.currentTarget.value)}
      onCompositionStart={() => onComposing(true)}
      onCompositionEnd={() => onComposing(false)}
      onBlur={() => onComposing(false)}
      // The frame round it scrolls instead, so that the text stays over its colours.
      onScroll={(event) => event.currentTarget.scrollTo(0, 0)}
      onKeyDown={(event) => {
        if (event.key !== "Tab" || event.isComposing || event.ctrlKey || event.altKey || event.metaKey)
          return;
        event.preventDefault();
        apply(event.currentTarget, (field) =>
          event.shiftKey ? shiftLines(field, width, "out") : tab(field, width),
        );
      }}
      // Phones send no reliable key event for Enter.
      onBeforeInput={(event) => {
        if (event.inputType !== "insertLineBreak" || !event.cancelable) return;
        event.preventDefault();
        apply(event.currentTarget, (field) => newLine(field, width));
      }}
    />
  );
}

/** Keys that an on-screen keyboard hides. A real keyboard has them all, so Tab passes these by. */
export function SymbolKeys({ area, language }: Props) {
  const width = indentWidth(language);
  const key = (face: string, name: string, make: (field: Field) => Edit) => (
    <button
      key={face}
      type="button"
      tabIndex={-1}
      aria-label={name}
      // Keeps the focus, and so the on-screen keyboard, in the editor.
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => area.current && apply(area.current, make)}
    >
      {face}
    </button>
  );
  return (
    <div class="symbol-keys" {...NO_TRANSLATE}>
      {key("⇥", t("Indent", {}, "button"), (field) => shiftLines(field, width, "in"))}
      {key("⇤", t("Unindent", {}, "button"), (field) => shiftLines(field, width, "out"))}
      {[...SYMBOLS[language]].map((symbol) =>
        key(symbol, t("Type {symbol}", { symbol }, "on-screen key"), (field) => insertText(field, symbol)),
      )}
    </div>
  );
}
