import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ByLanguage } from "../../course/course.ts";
import { Icon } from "../page/Icon.tsx";
import { useLanguage } from "../page/language.ts";
import { useWork } from "../store/index.ts";
import { type ActivityProps, DoneStamp, Reply, useActivity } from "./activity.tsx";
import { type Closeness, comparePrediction } from "./prediction.ts";

const HEADINGS: Record<Closeness, string> = {
  exact: "You called it.",
  nearly: "Right, but for spaces, quotes or capitals.",
  different: "Not what you expected?",
};

export default function Predict({ outputs, ...activity }: ActivityProps & { outputs: ByLanguage<string> }) {
  const language = useLanguage();
  const { done, answer, record } = useActivity(activity);
  const owner = { lesson: activity.lesson ?? "", cell: activity.id };
  const edited = useWork((work) => work.source(owner, language) !== undefined);
  const box = useRef<HTMLTextAreaElement>(null);
  const [guess, setGuess] = useState<{ text: string; language: string }>();
  const output = outputs[language] ?? "";
  const closeness =
    guess?.language === language && guess.text ? comparePrediction(guess.text, output) : undefined;
  // The box does not show how many lines there will be: that is often the question.
  const rows = Object.values(outputs).some((text) => text.includes("\n")) ? 3 : 1;

  useLayoutEffect(() => {
    if (box.current && !box.current.value) box.current.value = answer ?? "";
  }, [answer]);

  function submit(): void {
    const text = box.current?.value.trimEnd() ?? "";
    setGuess({ text, language });
    if (!text) {
      box.current?.focus();
      return;
    }
    // A wrong prediction has done its job too.
    record(true, text);
    const buttons = box.current?.closest(".activity")?.querySelectorAll<HTMLElement>("[data-run]") ?? [];
    [...buttons].find((button) => button.offsetParent)?.click();
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.isComposing) return;
    if (!(event.ctrlKey || event.metaKey || (rows === 1 && !event.shiftKey))) return;
    event.preventDefault();
    submit();
  }

  return (
    <div class="needs-script no-print">
      <DoneStamp done={done} />
      <div class="predict-form">
        <label class="field">
          Your prediction
          <textarea ref={box} rows={rows} spellcheck={false} autocapitalize="off" onKeyDown={onKeyDown} />
        </label>
        <button type="button" class="button primary" onClick={submit}>
          <Icon name="play" /> Find out
        </button>
      </div>
      <Reply
        heading={
          guess?.text === ""
            ? "Type a prediction first. A wrong one costs nothing."
            : closeness && HEADINGS[closeness]
        }
        right={closeness === "exact" || closeness === "nearly"}
      >
        {closeness && closeness !== "exact" && (
          <>
            {edited ? "Before your changes, it printed this:" : "It prints this:"}
            <pre>{output}</pre>
            {closeness === "different" && "Follow the code line by line, and find where it surprised you."}
          </>
        )}
      </Reply>
    </div>
  );
}
