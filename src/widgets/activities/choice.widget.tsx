import { useState } from "preact/hooks";
import { Html } from "../page/Html.tsx";
import { Icon } from "../page/Icon.tsx";
import { type ActivityProps, DoneStamp, Reply, useActivity } from "./activity.tsx";

/** `text` and `why` are HTML. */
export interface Option {
  text: string;
  why: string;
  correct: boolean;
}

export default function Choice({ options, ...activity }: ActivityProps & { options: Option[] }) {
  const { done, record } = useActivity(activity);
  const [tried, setTried] = useState<Option[]>([]);
  const last = tried.at(-1);

  function choose(option: Option, button: HTMLElement): void {
    setTried([...tried, option]);
    // biome-ignore lint/performance/useDomNodeTextContent: the other language's words are hidden, and must be left out
    const words = button.querySelector<HTMLElement>(".choice-text")?.innerText ?? "";
    // Reading the other options' reasons afterwards does not replace a right answer.
    if (option.correct || !done) record(option.correct, words);
  }

  return (
    <>
      <DoneStamp done={done} />
      <ol class="choice-options">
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
                {result && <span class="visually-hidden">({result})</span>}
              </button>
            </li>
          );
        })}
      </ol>
      <Reply heading={last && (last.correct ? "Yes." : "Not that one.")} right={last?.correct}>
        {last && <Html html={last.why} />}
      </Reply>
    </>
  );
}
