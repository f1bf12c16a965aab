import type { Language } from "../../../languages/language.ts";
import { literal } from "../../../languages/literal.ts";
import type { Step } from "../../../languages/program.ts";
import { clipped } from "../../../text/clipped.ts";
import { t } from "../../../text/translate.ts";

const clip = (text: string) => clipped(text, 60).replaceAll("`", "'");

/** What is happening at a step, in a sentence. Code is marked with backticks. */
export function narrate({ event, stack, returned }: Step, language: Language): string {
  const frame = stack.at(-1);
  if (event === "end" || !frame) return t("The code has finished.");
  const { name, line } = frame;
  if (event === "raise") return t("Line {line} raises an error.", { line });
  if (event === "line") {
    return name ? t("Line {line} of `{name}` is next.", { line, name }) : t("Line {line} is next.", { line });
  }
  const depth = stack.filter((other) => other.name === name).length;
  if (event === "call") {
    return depth > 1
      ? t("Down into `{name}` again: it is now {depth, plural, one {# call} other {# calls}} deep.", {
          name,
          depth,
        })
      : t("`{name}` is called.", { name });
  }
  const answer = clip(literal(returned ?? null, language));
  return depth > 1
    ? t("`{name}` hands `{answer}` back up to the call above.", { name, answer })
    : t("`{name}` returns `{answer}`.", { name, answer });
}
