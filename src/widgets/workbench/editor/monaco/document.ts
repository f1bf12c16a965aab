import type { editor } from "monaco-editor/editor/editor.api.js";
import { assetUrl, loadScript, page } from "../../../page/site.ts";
import { type Bundles, loadBundle, type Monaco, workerFrom } from "../bundles.ts";
import { editorLabel } from "../editor-label.ts";
import type { Diagnostic } from "../problems.ts";
import { type CodeContext, indentWidth, type Syntax } from "../syntax.ts";
import { scopes, teach } from "./languages.ts";
import { optionsFor } from "./options.ts";
import { followPageTheme } from "./theme.ts";

export interface DocumentOptions {
  language: Syntax;
  value: string;
  label: string;
  onChange(value: string): void;
  scope(): Promise<CodeContext>;
}

/** A model, which is cheap and keeps the undo history, and at times an editor on it, which is not cheap. */
export class EditorDocument {
  readonly language: Syntax;
  readonly #monaco: Monaco;
  readonly #options: () => DocumentOptions;
  readonly #model: editor.ITextModel;
  #editor: editor.IStandaloneCodeEditor | undefined;
  #shading: string[] = [];
  #setting = false;

  constructor(monaco: Monaco, options: () => DocumentOptions) {
    const { value, language } = options();
    const width = indentWidth(language);
    this.language = language;
    this.#monaco = monaco;
    this.#options = options;
    this.#model = monaco.editor.createModel(value, language);
    this.#model.setEOL(monaco.editor.EndOfLineSequence.LF);
    this.#model.updateOptions({
      tabSize: width,
      indentSize: width,
      insertSpaces: true,
      bracketColorizationOptions: { enabled: false, independentColorPoolPerBracketType: false },
    });
    this.#model.onDidChangeContent(() => this.#setting || options().onChange(this.#model.getValue()));
    scopes.set(this.#model, () => options().scope());
  }

  /** A change from outside, which Undo takes back like any other. */
  setValue(text: string): void {
    const model = this.#model;
    if (text === model.getValue()) return;
    const position = this.#editor?.getPosition();
    this.#setting = true;
    model.pushStackElement();
    model.pushEditOperations([], [{ range: model.getFullModelRange(), text }], () => null);
    model.pushStackElement();
    this.#setting = false;
    if (position) this.#editor?.setPosition(position);
  }

  mark(problems: Diagnostic[]): void {
    const { editor, MarkerSeverity } = this.#monaco;
    const model = this.#model;
    const severities = {
      error: MarkerSeverity.Error,
      warning: MarkerSeverity.Warning,
      clue: MarkerSeverity.Hint,
    };
    const markers = problems.map(({ column, endColumn, endLine, message, severity, ...problem }) => {
      const line = Math.min(Math.max(problem.line, 1), model.getLineCount());
      return {
        startLineNumber: line,
        startColumn: column ?? model.getLineFirstNonWhitespaceColumn(line),
        endLineNumber: endLine ?? line,
        endColumn: endColumn ?? model.getLineMaxColumn(line),
        message: message.replaceAll("`", ""),
        severity: severities[severity],
      };
    });
    editor.setModelMarkers(model, "boardwork", markers);
    const shading = markers
      .filter((marker) => marker.severity !== MarkerSeverity.Warning)
      .map((marker) => ({
        range: { ...marker, endLineNumber: marker.startLineNumber },
        options:
          marker.severity === MarkerSeverity.Error
            ? { isWholeLine: true, className: "line-error", marginClassName: "line-error" }
            : { isWholeLine: true, className: "line-clue", marginClassName: "line-clue" },
      }));
    this.#shading = model.deltaDecorations(this.#shading, shading);
  }

  /** Returns the way to unmount. */
  mount(host: HTMLElement, standIn: HTMLTextAreaElement | null): () => void {
    const model = this.#model;
    const ariaLabel = editorLabel(this.#options().label);
    // Colouring a line colours all above it, at once. Left to Monaco, the code would flash plain first.
    this.#monaco.editor.colorizeModelLine(model, Math.min(model.getLineCount(), 200));
    const view = this.#monaco.editor.create(host, { ...optionsFor(host), model, ariaLabel });
    this.#editor = view;
    if (standIn && standIn === document.activeElement) {
      const [start, end] = [
        model.getPositionAt(standIn.selectionStart),
        model.getPositionAt(standIn.selectionEnd),
      ];
      view.setSelection(this.#monaco.Range.fromPositions(start, end));
      view.focus();
    }
    view.onDidChangeCursorPosition(({ source }) => source === "keyboard" && keepCursorOnScreen(view, host));
    // Monaco indents a new line only if the lines above are coloured, which it leaves for an idle moment.
    view.onKeyDown(({ keyCode }) => {
      if (keyCode === this.#monaco.KeyCode.Enter)
        this.#monaco.editor.colorizeModelLine(model, view.getPosition()?.lineNumber ?? 1);
    });
    // Monaco overlooks a click on the very edge under the last line.
    view.onMouseUp(() => view.hasWidgetFocus() || view.focus());
    view.render();
    return () => {
      view.dispose();
      this.#editor = undefined;
    };
  }

  dispose(): void {
    this.#model.dispose();
  }
}

/** The editor never scrolls up or down itself, so the page must. */
function keepCursorOnScreen(view: editor.ICodeEditor, host: HTMLElement): void {
  const MARGIN = 80;
  const top =
    host.getBoundingClientRect().top + view.getTopForLineNumber(view.getPosition()?.lineNumber ?? 1);
  const by = Math.min(0, top - MARGIN) + Math.max(0, top + MARGIN - innerHeight);
  if (by !== 0) scrollBy({ top: by, behavior: "instant" });
}

async function start(): Promise<Bundles["monaco"]> {
  // Monaco reads its labels as it loads. Without them it is in English, and works as well.
  if (page().assets["editor-words"]) await loadScript(assetUrl("editor-words")).catch(() => {});
  const bundle = await loadBundle("monaco");
  document.head.appendChild(document.createElement("style")).textContent = bundle.css;
  Object.assign(globalThis, { MonacoEnvironment: { getWorker: () => workerFrom(bundle.worker) } });
  followPageTheme(bundle.api);
  await document.fonts.ready;
  document.fonts.addEventListener("loadingdone", () => bundle.api.editor.remeasureFonts());
  return bundle;
}

let started: Promise<Bundles["monaco"]> | undefined;
const taught = new Map<Syntax, Promise<void>>();

/** Loads Monaco and one language, and gives the way to open a document in it. */
export async function prepare(syntax: Syntax): Promise<(options: () => DocumentOptions) => EditorDocument> {
  started ??= start();
  const bundle = await started;
  if (!taught.has(syntax)) taught.set(syntax, teach(bundle, syntax));
  await taught.get(syntax);
  return (options) => new EditorDocument(bundle.api, options);
}
