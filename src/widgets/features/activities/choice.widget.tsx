import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../../text/translate.ts";
import { Html } from "../../page/Html.tsx";
import { Icon } from "../../page/Icon.tsx";
import { type ActivityProps, DoneStamp, Reply, useActivity } from "./activity.tsx";
import { findPick, wordingsOf, wordsOf } from "./pick.ts";

/** `text` and `why` are HTML. */
export interface Option {
  text: string;
  why: string;
  correct: boolean;
  /** The same in every locale. Only a translated course needs it. */
  pick?: string;
}

export default function Choice({ options, ...activity }: ActivityProps & { options: Option[] }) {
  const { done, answer, pick, record, recordTry } = useActivity(activity);
  const list = useRef<HTMLOListElement>(null);
  const [clicked, setClicked] = useState<Option[]>([]);
  const [picked, setPicked] = useState<Option>();
  const tried = picked ? [picked, ...clicked] : clicked;
  const last = tried.at(-1);

  useLayoutEffect(() => {
    // Options that read alike are told apart by whether the pick was right.
    const buttons = [...(list.current?.querySelectorAll<HTMLElement>(":scope > li > button") ?? [])];
    const wordings = buttons.map((button, index) =>
      options[index]?.correct === done ? wordingsOf(button) : [],
    );
    const elsewhere = options.find(
      (option) => option.correct === done && pick !== undefined && option.pick === pick,
    );
    setPicked(answer === undefined ? undefined : (options[findPick(answer, wordings) ?? -1] ?? elsewhere));
  }, [answer, pick, done, options]);

  function choose(option: Option, button: HTMLElement): void {
    setClicked([...tried, option]);
    // Work from before first tries were kept: an answer that is not done was wrong, and done counts as right.
    recordTry(done || (option.correct && answer === undefined));
    // Reading the other options' reasons afterwards does not replace a right answer.
    if (option.correct || !done) record(option.correct, wordsOf(button), option.pick);
  }

  return (
    <>
      <DoneStamp done={done} />
      <ol class="choice-options" ref={list}>
        {options.map((option, index) => {
          const result = tried.includes(option) ? (option.correct ? "right" : "wrong") : undefined;
          return (
            <li key={option.text}>
              <button
                type="button"
                data-result={result}
                onClick={(event) => choose(option, event.currentTarget)}
              >
                <span class="choice-letter">
                  {result ? (
                    <Icon name={option.correct ? "check" : "cross"} />
                  ) : (
                    String.fromCharCode(65 + index)
                  )}
                </span>
                <Html class="choice-text" html={option.text} />
                {result && (
                  <span class="visually-hidden">
                    {option.correct ? t("(right)", {}, "an answer") : t("(wrong)", {}, "an answer")}
                  </span>
                )}
              </button>
            </li>
          );
        })}
      </ol>
      <Reply
        heading={last && (last.correct ? t("Yes.", {}, "a right answer") : t("Not that one."))}
        right={last?.correct}
      >
        {last && <Html html={last.why} />}
      </Reply>
    </>
  );
}
