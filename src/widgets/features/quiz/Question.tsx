import { useRef, useState } from "preact/hooks";
import type { ByLanguage } from "../../../course/course.ts";
import type { Language } from "../../../languages/language.ts";
import { comparePrediction } from "../../../progress/prediction.ts";
import { t } from "../../../text/translate.ts";
import { Html } from "../../page/Html.tsx";
import { useLanguage } from "../../page/language.ts";
import { NO_TRANSLATE } from "../../page/no-translate.ts";
import { Reply } from "../activities/activity.tsx";
import { ChoiceOptions, type Option } from "../activities/ChoiceOptions.tsx";
import { PredictionForm } from "../activities/PredictionForm.tsx";
import "./quiz.css";

/** A choice or a prediction, away from its lesson. */
export interface AskedQuestion {
  /** The question, with a prediction's code. */
  html: string;
  options?: Option[];
  outputs?: ByLanguage<string>;
  /** The one language in which it is asked, if it is not asked in all. */
  only?: Language;
}

interface Props {
  question: AskedQuestion;
  label: string;
  onAnswer: (right: boolean) => void;
}

/** Takes one answer, and saves nothing: the answer that was given in the lesson stays as it is. */
export function Question({ question: { html, options, outputs }, label, onAnswer }: Props) {
  const language = useLanguage();
  const box = useRef<HTMLTextAreaElement>(null);
  const [given, setGiven] = useState<{ right: boolean; option?: Option; tried?: boolean }>();
  const output = outputs?.[language] ?? "";

  function answer(made: NonNullable<typeof given>): void {
    if (given) return;
    setGiven(made);
    onAnswer(made.right);
  }

  function predict(): void {
    const text = box.current?.value.trim();
    if (text) answer({ right: comparePrediction(text, output) !== "different", tried: true });
    else box.current?.focus();
  }

  const why = (given?.option ?? options?.find(({ correct }) => correct))?.why;
  const heading = given?.right
    ? t("Yes.", {}, "a right answer")
    : given?.tried
      ? t("Not quite.")
      : t("Here is the answer.");

  return (
    // biome-ignore lint/a11y/useSemanticElements: framed like a lesson's activities, which a fieldset is not
    <div class="activity question" role="group" aria-label={label}>
      <p class="activity-label" aria-hidden="true">
        {label}
      </p>
      <div class="prose" dangerouslySetInnerHTML={{ __html: html }} />
      {options ? (
        <ChoiceOptions
          options={options}
          marked={given ? [given.option, ...options.filter(({ correct }) => correct)] : []}
          closed={Boolean(given)}
          onChoose={(option) => answer({ right: option.correct, option, tried: true })}
        />
      ) : (
        <PredictionForm box={box} outputs={outputs ?? {}} closed={Boolean(given)} onSubmit={predict} />
      )}
      <button
        type="button"
        class="button small quiet question-pass"
        aria-disabled={Boolean(given)}
        onClick={() => answer({ right: false })}
      >
        {t("I don't know")}
      </button>
      <Reply heading={given && heading} right={given?.right}>
        {why !== undefined ? (
          <Html html={why} />
        ) : output ? (
          <>
            {t("It prints this:")}
            <pre {...NO_TRANSLATE}>{output}</pre>
          </>
        ) : (
          t("It prints nothing.")
        )}
      </Reply>
    </div>
  );
}
