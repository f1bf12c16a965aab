import type { Ref } from "preact";
import { t } from "../../../text/translate.ts";
import { Html } from "../../page/Html.tsx";
import { Icon } from "../../page/Icon.tsx";

/** `text` and `why` are HTML. */
export interface Option {
  text: string;
  why: string;
  correct: boolean;
  /** The same in every locale. Only a translated course needs it. */
  pick?: string;
}

interface Props {
  options: Option[];
  /** Those that show whether they are right. */
  marked: (Option | undefined)[];
  closed?: boolean;
  list?: Ref<HTMLOListElement>;
  onChoose(option: Option, button: HTMLElement): void;
}

export function ChoiceOptions({ options, marked, closed, list, onChoose }: Props) {
  return (
    <ol class="choice-options" ref={list}>
      {options.map((option, index) => {
        const result = marked.includes(option) ? (option.correct ? "right" : "wrong") : undefined;
        return (
          <li key={option.text}>
            <button
              type="button"
              data-result={result}
              aria-disabled={closed}
              onClick={(event) => onChoose(option, event.currentTarget)}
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
  );
}
