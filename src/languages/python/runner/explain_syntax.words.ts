import { t } from "../../../text/translate.ts";
import type { WordTable } from "../../../text/word.ts";

export const SYNTAX_WORDS: WordTable = {
  "python.old-print": () =>
    t("`print x` is how the old Python 2 wrote it. Today `print` needs brackets: `print(x)`."),
  "python.spanish-keyword": ({ word, right }) =>
    t("Python's own words are English. Write `{right}` in place of `{word}`.", { word, right }),
  "python.sign-outside-string": ({ sign }) =>
    t("Python can only read `{sign}` as part of a string. Is this text missing its quotes?", { sign }),
  "python.else-if": () => t("Python writes `else if` as one word: `elif`."),
  "python.else-condition": () => t("`else` takes no condition. To test something more, use `elif`."),
  "python.triple-equals": () => t("Python compares with `==` and `!=`. It has no `===`."),
  "python.equals-first": () => t("The `=` comes second: `<=` and `>=`."),
  "python.word-operator": ({ sign, word }) =>
    t("Python writes `{sign}` as the word `{word}`.", { sign, word }),
  "python.increment": () => t("Python has no `++` or `--`. Write `+= 1` or `-= 1`."),
  "python.declaration": () => t("Python needs no `let` or `const`. Write just the name, `=` and the value."),
  "python.function-keyword": () => t("A Python function starts with `def`."),
  "python.comment": () => t("A Python comment starts with `#`."),
  "python.single-equals": () => t("One `=` gives a name a value. To compare two values, use `==`."),
  "python.def-brackets": () => t("A function needs round brackets after its name, even with no parameters."),
  "python.missing-colon": () => t("A line that starts a block must end with a colon, `:`."),
  "python.empty-block": ({ line }) =>
    t(
      "Line {line} ends with `:`, so the lines that belong to it must be indented. An empty block needs `pass`.",
      { line },
    ),
  "python.unexpected-indent": () =>
    t("This line is indented further than the one before, which starts no block. Line them up."),
  "python.unmatched-indent": () =>
    t("This line's indentation matches no line above it. Line it up exactly with the block it belongs to."),
  "python.never-closed": ({ bracket }) =>
    t("This `{bracket}` is never closed. Add its partner where the part inside ends.", { bracket }),
  "python.never-opened": ({ bracket }) =>
    t("This `{bracket}` closes a bracket that was never opened.", { bracket }),
  "python.wrong-bracket": ({ opening, closing }) =>
    t("A `{opening}` is closed with `{closing}`. Brackets come in matching pairs.", { opening, closing }),
  "python.open-string": () =>
    t("This string has an opening quote but no closing one. Both must be the same kind."),
  "python.missing-comma": () =>
    t("Two values stand side by side here. Is a comma or a `+` missing between them?"),
  "python.stray-return": () =>
    t("`return` works only inside a function. Indent it so that it belongs to the `def`."),
  "python.stray-await": () =>
    t(
      "Here `await` works only inside an `async def`. Put it in one, such as `main`, and call `asyncio.run(main())`.",
    ),
  "python.outside-loop": ({ word }) =>
    t("`{word}` works only inside a loop. Check its indentation.", { word }),
  "python.bad-target": () =>
    t("The left of `=` must be a name, or an item such as `board[0]`. To compare, use `==`."),
  "python.digit-first": () => t("A name cannot start with a digit. To multiply, write `*`, as in `3 * row`."),
  "python.leading-zero": () => t("A number cannot start with 0. Leave the 0 out, or make it a string."),
  "python.stray-else": () =>
    t("This line has no `if` to belong to. It must line up exactly with one, just above it."),
  "python.unreadable": () =>
    t("Python cannot read this line. Look at the marked spot, and at what comes just before it."),
};
