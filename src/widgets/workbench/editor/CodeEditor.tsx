import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ByLanguage } from "../../../course/course.ts";
import type { Fix, ProgramError } from "../../../languages/program.ts";
import { isHydrating } from "../../page/hydrating.ts";
import { NO_TRANSLATE } from "../../page/no-translate.ts";
import { CodeLines } from "./CodeLines.tsx";
import { EditorHelp } from "./EditorHelp.tsx";
import { ProblemNote } from "./ProblemNote.tsx";
import { PlainEditor, SymbolKeys } from "./plain/PlainEditor.tsx";
import { type Diagnostic, problemsOf, useProblems } from "./problems.ts";
import { type CodeContext, type Colours, isLanguage, type Syntax } from "./syntax.ts";
import { useColours } from "./use-colours.ts";
import { useMonaco } from "./use-monaco.ts";
import { useNear } from "./use-near.ts";
import { usePlainEditor } from "./use-plain-editor.ts";
import "./editor.css";

/** Code with the colours that it was given at build time. */
export interface ColouredCode {
  source: string;
  colours?: Colours;
}

export interface CodeEditorProps {
  language: Syntax;
  value: string;
  onChange(value: string): void;
  /** Its name for a screen reader. */
  label: string;
  scope?: CodeContext | (() => CodeContext | Promise<CodeContext>);
  /** From running `value` itself. It is marked on its line. */
  error?: ProgramError;
  /** Other things to mark, such as a broken rule. */
  marks?: Diagnostic[];
  onRun?(): void;
  /** The text is not plain code, so no problems are looked for as it is typed. */
  unchecked?: boolean;
  onCheck?(): void;
  /** By default a fix is an ordinary change. */
  onFix?(fix: Fix): void;
  /** Takes the focus whenever this turns true. */
  focused?: boolean;
  minLines?: number;
  /** What a page starts with in each language. The right one shows before any script or grammar has loaded. */
  starters?: ByLanguage<ColouredCode>;
  /** Buttons, for the bar under the code. */
  children?: ComponentChildren;
}

/**
 * Three layers, of one size: highlighted text, which gives the height and is what prints; a plain text box;
 * and Monaco, which replaces the text box while the editor is near the screen.
 */
export function CodeEditor(props: CodeEditorProps) {
  const { language, value, onChange, label, error, onRun, onCheck, focused, starters } = props;
  const coloured = isLanguage(language) ? starters?.[language] : undefined;
  const root = useRef<HTMLDivElement>(null);
  const host = useRef<HTMLDivElement>(null);
  const area = useRef<HTMLTextAreaElement>(null);
  const leaving = useRef(false);
  const [awake, setAwake] = useState(() => typeof document !== "undefined" && !isHydrating());
  const [typing, setTyping] = useState(false);
  const [used, setUsed] = useState(false);
  useLayoutEffect(() => setAwake(true), []);

  const near = useNear(root);
  const plain = usePlainEditor() && awake;
  const scope = async () => (typeof props.scope === "function" ? props.scope() : (props.scope ?? {}));
  const changed = coloured !== undefined && value !== coloured.source;
  const found = useProblems(language, value, scope, !props.unchecked && (used || (near && changed)));
  const raised = [...problemsOf(error), ...(props.marks ?? [])];
  const unsaid = found.problems.filter(
    (problem) => problem.severity === "warning" || problem.line !== error?.line,
  );
  const problems = [...raised, ...(found.stale ? [] : unsaid)];

  // Monaco does not take over in the middle of a word that an input method is making in the stand-in.
  const [composing, setComposing] = useState(false);
  const mounted = useMonaco({
    language,
    value,
    onChange,
    label,
    scope,
    problems,
    host,
    standIn: area,
    wanted: !plain && !composing && (near || typing),
    urgent: typing,
  });
  const ready = coloured?.source === value ? coloured.colours : undefined;
  const colours = useColours(value, language, !ready && near && !mounted) ?? ready;

  useEffect(() => {
    if (focused && awake && !typing) root.current?.querySelector("textarea")?.focus();
  }, [focused, awake]);

  function onKey(event: KeyboardEvent): void {
    // While an input method is choosing a word, Enter, Tab and Escape are its own.
    if (event.isComposing) return;
    const command = event.key === "Enter" && (event.ctrlKey || event.metaKey);
    const action = command ? (event.shiftKey && onCheck) || onRun : undefined;
    // Unseen by the editor, Tab does what it does everywhere else.
    if (action || (event.key === "Tab" && leaving.current)) event.stopPropagation();
    if (action) event.preventDefault();
    action?.();
    if (event.key !== "Shift") leaving.current = event.key === "Escape";
  }

  const marks = Object.fromEntries(
    problems.toReversed().map(({ line, severity }) => [line, `line-${severity}`]),
  );
  return (
    <div ref={root} class="code-editor" data-editor={mounted ? "monaco" : "plain"}>
      <div
        class="code-frame"
        {...NO_TRANSLATE}
        style={`--lines:${props.minLines ?? 1}`}
        onKeyDownCapture={onKey}
        onFocusIn={() => {
          setTyping(true);
          setUsed(true);
        }}
        onFocusOut={(event) => event.currentTarget.contains(event.relatedTarget as Node) || setTyping(false)}
      >
        <div class="code-scroller">
          <div class="code-sheet">
            <pre class="numbered" aria-hidden={awake}>
              {!awake && starters ? (
                Object.entries(starters).map(([only, code], _, all) => (
                  <CodeLines key={only} {...code} only={all.length > 1 ? only : undefined} />
                ))
              ) : (
                <CodeLines source={value} colours={colours} marks={marks} />
              )}
            </pre>
            {awake && !mounted && (
              <PlainEditor
                key={language}
                {...{ area, language, value, label, onChange }}
                onComposing={setComposing}
              />
            )}
          </div>
        </div>
        <div ref={host} class="monaco-host" />
      </div>
      {plain && used && <SymbolKeys area={area} language={language} />}
      {props.children && <div class="editor-bar needs-script no-print">{props.children}</div>}
      {used && <EditorHelp plain={plain} canRun={Boolean(onRun)} canCheck={Boolean(onCheck)} />}
      <ProblemNote
        problems={unsaid}
        stale={found.stale}
        onFix={props.onFix ?? ((fix) => onChange(fix.source))}
      />
    </div>
  );
}
