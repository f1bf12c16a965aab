import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ByLanguage, Origin } from "../../../course/course.ts";
import type { Language } from "../../../languages/language.ts";
import { screenText } from "../../../languages/screen.ts";
import { keys } from "../../../progress/keys.ts";
import { type Closeness, comparePrediction } from "../../../progress/prediction.ts";
import type { RunResult } from "../../../sandbox/sandbox.ts";
import { t } from "../../../text/translate.ts";
import { useLanguage } from "../../page/language.ts";
import { NO_TRANSLATE } from "../../page/no-translate.ts";
import { useWork, type Work } from "../../store/index.ts";
import { lessonSession } from "../../workbench/cells/lesson-session.ts";
import { useCellState } from "../../workbench/cells/use-cell-state.ts";
import { type ActivityProps, DoneStamp, Reply, useActivity } from "./activity.tsx";
import { PredictionForm } from "./PredictionForm.tsx";

/** The cell itself shows all of a long output. */
const MOST_SHOWN = 1000;

const HEADINGS: Record<Closeness, () => string> = {
  exact: () => t("You called it."),
  nearly: () => t("Right, but for spaces, quotes or capitals."),
  different: () => t("Not what you expected?"),
};

/** Whether any cell of a lesson has been changed: one above can change what this one prints. */
function isEdited(work: Work, lesson: string, taken: Origin[], language: Language): boolean {
  const prefix = keys.draft({ lesson, cell: "" }, language);
  const own = work.keysUnder(prefix).map((key) => ({ lesson, id: key.slice(prefix.length) }));
  return [...own, ...taken].some(
    ({ lesson, id }) => work.source({ lesson, cell: id }, language) !== undefined,
  );
}

interface Guess {
  text: string;
  language: Language;
  /** The learner's code in the cell, when it was made. */
  source?: string;
  /** What it is held against: the course's word for code that is untouched, and else the run, once that ends. */
  output?: string;
  /** The run ended early, or printed more than is kept. */
  unfinished?: boolean;
}

const ending = ({ output, error, cut }: RunResult) =>
  error || cut ? { unfinished: true } : { output: screenText(output).trimEnd() };

interface Props extends ActivityProps {
  outputs: ByLanguage<string>;
  /** Where the cells that were moved into its lesson came from. */
  taken?: Origin[];
}

export default function Predict({ outputs, taken = [], ...activity }: Props) {
  const language = useLanguage();
  const { done, answer, record, recordTry } = useActivity(activity, language);
  const lesson = activity.lesson ?? "";
  const owner = { lesson: activity.origin?.lesson ?? lesson, cell: activity.origin?.id ?? activity.id };
  const source = useWork((work) => work.source(owner, language));
  const edited = useWork((work) => isEdited(work, lesson, taken, language));
  const box = useRef<HTMLTextAreaElement>(null);
  const [latest, setGuess] = useState<Guess>();
  const guess = latest?.language === language && latest.source === source ? latest : undefined;
  const output = guess?.output;
  const closeness = guess?.text && output !== undefined ? comparePrediction(guess.text, output) : undefined;

  useLayoutEffect(() => {
    if (closeness) recordTry(closeness !== "different");
  }, [closeness]);

  // The box follows what is saved, unless it holds something that has not been tried yet.
  const followed = useRef("");
  useLayoutEffect(() => {
    const typed = box.current?.value.trimEnd();
    if (box.current && (!typed || typed === followed.current)) box.current.value = answer ?? "";
    followed.current = answer ?? "";
  }, [answer]);

  // A verdict goes with the output that it was about.
  const session = lessonSession(lesson, language);
  const { phase, stale, result } = useCellState(session, activity.id);
  useLayoutEffect(() => {
    const differs = edited && result && ending(result).output !== output;
    if (phase === "done" && (stale || differs)) setGuess(undefined);
  }, [phase, stale, result]);

  const stopWaiting = useRef<() => void>(undefined);
  useLayoutEffect(() => () => stopWaiting.current?.(), []);

  function awaitRun(made: Guess): void {
    const earlier = session.state(activity.id).result;
    stopWaiting.current = session.subscribe(() => {
      const { result } = session.state(activity.id);
      if (!result || result === earlier) return;
      stopWaiting.current?.();
      setGuess({ ...made, ...ending(result) });
    });
  }

  function submit(): void {
    const text = box.current?.value.trimEnd() ?? "";
    const made = { text, language, source, output: edited ? undefined : (outputs[language] ?? "") };
    stopWaiting.current?.();
    setGuess(made);
    if (!text) {
      box.current?.focus();
      return;
    }
    // A wrong prediction has done its job too.
    record(true, text);
    if (edited) awaitRun(made);
    const buttons = box.current?.closest(".activity")?.querySelectorAll<HTMLElement>("[data-run]") ?? [];
    [...buttons].find((button) => button.offsetParent)?.click();
  }

  return (
    <div class="needs-script no-print">
      <DoneStamp done={done} />
      <PredictionForm box={box} outputs={outputs} onSubmit={submit} />
      <Reply
        heading={
          guess?.text === ""
            ? t("Type a prediction first. A wrong one costs nothing.")
            : guess?.unfinished
              ? t("This run has no whole output to compare your prediction with.")
              : closeness && HEADINGS[closeness]()
        }
        right={closeness === "exact" || closeness === "nearly"}
      >
        {closeness && closeness !== "exact" && (
          <>
            {output ? t("It prints this:") : `${t("It prints nothing.")} `}
            {output && (
              <pre {...NO_TRANSLATE}>
                {output.slice(0, MOST_SHOWN)}
                {output.length > MOST_SHOWN && "…"}
              </pre>
            )}
            {closeness === "different" && t("Follow the code line by line, and find where it surprised you.")}
          </>
        )}
      </Reply>
    </div>
  );
}
