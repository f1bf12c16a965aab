import type { Ref } from "preact";
import type { ByLanguage } from "../../../course/course.ts";
import { t } from "../../../text/translate.ts";
import { Icon } from "../../page/Icon.tsx";
import { NO_TRANSLATE } from "../../page/no-translate.ts";

interface Props {
  box: Ref<HTMLTextAreaElement>;
  outputs: ByLanguage<string>;
  closed?: boolean;
  onSubmit(): void;
}

export function PredictionForm({ box, outputs, closed, onSubmit }: Props) {
  // The box does not show how many lines there will be: that is often the question.
  const rows = Object.values(outputs).some((text) => text.includes("\n")) ? 3 : 1;

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.isComposing) return;
    if (!(event.ctrlKey || event.metaKey || (rows === 1 && !event.shiftKey))) return;
    event.preventDefault();
    onSubmit();
  }

  return (
    <div class="predict-form">
      <label class="field">
        {t("Your prediction")}
        <textarea
          ref={box}
          {...NO_TRANSLATE}
          rows={rows}
          readOnly={closed}
          spellcheck={false}
          autocapitalize="off"
          onKeyDown={onKeyDown}
        />
      </label>
      <button type="button" class="button primary" aria-disabled={closed} onClick={onSubmit}>
        <Icon name="play" /> {t("Find out")}
      </button>
    </div>
  );
}
