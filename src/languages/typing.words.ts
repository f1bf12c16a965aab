import { t } from "../text/translate.ts";
import { asCount, type WordTable } from "../text/word.ts";

export const TYPING_WORDS: WordTable = {
  "typing.curly-quote": ({ character, plain }) =>
    t("`{character}` is a curly quote, as word processors make. Code needs the straight one, `{plain}`.", {
      character,
      plain,
    }),
  "typing.full-width": ({ character, plain }) =>
    t("`{character}` is a full-width character. Code needs the narrow one, `{plain}`.", { character, plain }),
  "typing.sign": ({ character, plain }) =>
    t("`{character}` is not a sign that code uses. Type `{plain}` instead.", { character, plain }),
  "typing.invisible": () => t("There is an invisible character here. It often comes with pasted text."),
  "typing.odd-space": () =>
    t("This looks like a space, but it is a non-breaking or wide one. It often comes with pasted text."),
  "typing.fence": () =>
    t(
      "This line of backticks is a fence, which marks where code starts or ends in a chat or a document. It came along with pasted code, and is not part of it.",
    ),
  "typing.prompt": () =>
    t(
      "`>>>` is the prompt that Python's shell shows before each line. It came along with pasted code, and is not part of it. Nor are any answers that the shell printed.",
    ),
  "typing.tabs": () =>
    t(
      "Some lines are indented with tabs and others with spaces. They look alike, but Python cannot line them up.",
    ),
  "fix.remove-fence": () => t("Remove the fence"),
  "fix.remove-prompts": () => t("Remove each `>>>`, and the `...` that continue it"),
  "fix.replace-look-alikes": ({ count }) =>
    t("{count, plural, =1 {Replace it} other {Replace all {count} look-alikes}}", { count: asCount(count) }),
  "fix.untab": () => t("Turn the tabs into spaces"),
};
