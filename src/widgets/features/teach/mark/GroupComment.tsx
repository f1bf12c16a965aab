import { useState } from "preact/hooks";
import { withoutParagraph, withParagraph } from "../../../../classroom/feedback/comments.ts";
import { t } from "../../../../text/translate.ts";
import { gradebooks } from "../gradebooks.ts";
import { CommentField } from "./CommentField.tsx";
import { Names } from "./Names.tsx";

interface Props {
  id: string;
  exercise: string;
  group: { keys: string[]; names: string[] };
  used: string[];
}

/** One comment for everyone who went wrong in the same way. It follows what each has already been told. */
export function GroupComment({ id, exercise, group: { keys, names }, used }: Props) {
  const [typed, setTyped] = useState<string>();
  const [sent, setSent] = useState<{ text: string; to: string[] }>();

  /** Gives the keys of those whose comment it changed. */
  function rewrite(whose: string[], change: (comment?: string) => string | undefined): string[] {
    const changed: string[] = [];
    gradebooks().together(() => {
      for (const key of whose) {
        gradebooks().changeEntry(id, key, ({ remarks }) => {
          const comment = change(remarks[exercise]?.comment);
          if (comment !== remarks[exercise]?.comment) changed.push(key);
          return { remarks: { ...remarks, [exercise]: { ...remarks[exercise], comment } } };
        });
      }
    });
    return changed;
  }

  function press(): void {
    const text = typed?.trim();
    if (sent) rewrite(sent.to, (comment) => withoutParagraph(comment, sent.text));
    setSent(
      sent || !text ? undefined : { text, to: rewrite(keys, (comment) => withParagraph(comment, text)) },
    );
  }

  return (
    <div class="stack">
      <p class="help">
        <Names names={names} />
      </p>
      <div hidden={Boolean(sent)}>
        <CommentField
          label={t("Comment for each of them")}
          name="group"
          comment={undefined}
          used={used}
          onChange={setTyped}
        />
      </div>
      <p role="status">
        {sent &&
          t("{count, plural, one {# student has this comment.} other {# students have this comment.}}", {
            count: keys.length,
          })}
      </p>
      <div>
        <button
          type="button"
          class={sent ? "button" : "button primary"}
          disabled={!typed?.trim()}
          onClick={press}
        >
          {sent ? t("Undo") : t("Add it to their comments")}
        </button>
      </div>
    </div>
  );
}
