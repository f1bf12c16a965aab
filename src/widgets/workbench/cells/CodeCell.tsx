import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { RunResult, TraceRequest } from "../../../sandbox/sandbox.ts";
import { t } from "../../../text/translate.ts";
import { announce } from "../../page/announce.ts";
import { Icon } from "../../page/Icon.tsx";
import { warmUp } from "../../page/ready-sandbox.ts";
import { CodeEditor, type CodeEditorProps } from "../editor/CodeEditor.tsx";
import { LazyStepper } from "../stepper/LazyStepper.tsx";
import type { CellSession } from "./cell-session.ts";
import { type CellState, isBusy } from "./cell-state.ts";
import { RunView, runInWords } from "./RunView.tsx";
import { StopButton } from "./StopButton.tsx";
import { useCellState } from "./use-cell-state.ts";

type EditorProps = "onChange" | "label" | "focused" | "onFix" | "starters" | "unchecked";

interface Props extends Pick<CodeEditorProps, EditorProps> {
  session: CellSession;
  id: string;
  source: string;
  /** Shown until the cell is run again. */
  saved?: RunResult;
  /** What to say of a run that showed nothing. */
  silence?: string;
  /** Shown between the editor and the output. */
  note?: ComponentChildren;
  /** More buttons, for its bar. */
  children?: ComponentChildren;
}

const AGES = {
  edited: () => t("Out of date: this cell has been edited since it ran."),
  earlier: () => t("This may be out of date: an earlier cell has been edited."),
  saved: () => t("From an earlier run:"),
};

/** An editor with its own Run, Stop and Step, and what it shows. */
export function CodeCell({ session, id, source, saved, silence, note, children, ...editor }: Props) {
  const { language } = session;
  const live = useCellState(session, id);
  const restored = saved && live.phase === "idle";
  const state: CellState = restored
    ? { phase: "done", output: saved.output, picture: saved.picture, result: saved }
    : live;
  const busy = isBusy(state);
  const age = restored ? "saved" : state.stale;
  const [stepping, setStepping] = useState<{ request: Promise<TraceRequest>; written: string }>();
  useEffect(() => setStepping(undefined), [session]);
  useEffect(() => session.markStale(), [source]);
  const stepButton = useRef<HTMLButtonElement>(null);

  const error = state.source === source ? state.result?.error : undefined;
  const whereIs = (cell?: string) => (cell === undefined || cell === id ? undefined : "earlier");
  const run = () => session.run(id).then(() => announce(runInWords(session.state(id))));
  return (
    <div class="code-cell" data-phase={state.phase} onFocusIn={() => warmUp(language, { spare: false })}>
      <CodeEditor
        {...editor}
        language={language}
        value={source}
        scope={() => session.scope(id)}
        error={error?.ending === "stopped" || whereIs(error?.cell) ? undefined : error}
        onRun={run}
      >
        <button type="button" class="button small primary" data-run onClick={run}>
          <Icon name="play" /> {t("Run", {}, "button")}
        </button>
        <button
          ref={stepButton}
          type="button"
          class="button small quiet"
          onClick={() => setStepping({ request: session.traceRequest(id), written: source })}
        >
          {t("Step through")}
        </button>
        {busy && <StopButton small onStop={() => session.stop()} />}
        {children}
      </CodeEditor>
      {note}
      {age && state.phase === "done" && <p class="output-age">{AGES[age]()}</p>}
      <RunView
        state={state}
        language={language}
        shared
        silence={silence}
        whereIs={whereIs}
        onFix={error && (editor.onFix ?? ((fix) => editor.onChange(fix.source)))}
      />
      {stepping && (
        <LazyStepper
          {...stepping}
          onClose={() => {
            setStepping(undefined);
            stepButton.current?.focus();
          }}
        />
      )}
    </div>
  );
}
