import { t } from "../text/translate.ts";
import { sentences, type WordTable } from "../text/word.ts";

export const ADVICE_WORDS: WordTable = {
  "advice.starter-to-mend": () =>
    t("This is still the starter code. Use what went wrong to find its mistake, and mend it."),
  "advice.starter": () =>
    t(
      "This is still the starter code. Write your own code in it, then check again. A hint can get you going.",
    ),
  "advice.slow-top-level": ({ language }) =>
    t(
      "Your program ran out of time before any test began. Look for a loop that never ends. If you are trying a function out on something slow, move that {language, select, python {under `if __name__ == \"__main__\":`} other {inside `if (import.meta.main) '{' … '}'`}}, which Run uses and Check skips.",
      { language },
    ),
  "advice.imported-helper": ({ module }) =>
    t("There is no need to import `{module}`: its names are already here. Take out the `import` line.", {
      module,
    }),
  "advice.overwritten-function": ({ name }) =>
    t("`{name} = {name}(…)` replaces your function with its answer. Give the answer a name of its own.", {
      name,
    }),
  "advice.misspelt-name": ({ defined, name }) =>
    t("You defined `{defined}`, but the tests look for `{name}`. The name must be spelt exactly that way.", {
      defined,
      name,
    }),
  "advice.missing-name": ({ name }) =>
    t(
      "The tests look for `{name}`, and your program does not define it. Define it with that exact name, outside any other function or block.",
      { name },
    ),
  "advice.parameter-count": ({ name, given, has }) =>
    t(
      "`{name}` is called with {given, plural, one {# argument} other {# arguments}}, but yours has {has, plural, one {# parameter} other {# parameters}}. Give it one parameter for each argument, in the order of the prompt.",
      { name, given, has },
    ),
  "advice.prints-and-returns": ({ name }) =>
    t(
      "`{name}` prints the right answer, but returns something else. Printing only shows a value; `return` hands it back to the code that asked.",
      { name },
    ),
  "advice.prints-instead": ({ name }) =>
    t(
      "`{name}` prints its answer, but it must return it. Printing only shows a value; `return` hands it back to the code that asked.",
      { name },
    ),
  "advice.prints-without-return": ({ name }) =>
    t(
      "`{name}` prints, but has no `return`, and the tests look at what it returns. Printing only shows a value; `return` hands it back to the code that asked.",
      { name },
    ),
  "advice.return-in-for-each": ({ line, name }) =>
    t(
      "The `return` on line {line} leaves only the inner function that `forEach` calls, so its value never comes out of `{name}`. Would a `for` loop do here?",
      { line, name },
    ),
  "advice.new-length": ({ line, method }) =>
    t(
      "Line {line} uses what `{method}` gives back, and that is the new length. `{method}` changes the array itself.",
      { line, method },
    ),
  "advice.gives-nothing": ({ line, method, nothing }) =>
    t(
      "Line {line} uses what `{method}` gives back, and that is always `{nothing}`. Call it on a line of its own.",
      { line, method, nothing },
    ),
  "advice.returns-instead": ({ name }) =>
    t("`{name}` returns its text, but this exercise asks you to print it.", { name }),
  "advice.no-return": ({ name, nothing }) =>
    t("`{name}` gave back {nothing}. Does this call reach a `return`? If it does, what is the value there?", {
      name,
      nothing,
    }),
  "advice.changed-parameter": ({ name, parameter }) =>
    t(
      "`{name}` changed `{parameter}`, but this call must leave it as it was. Which line changes it, and should that happen here?",
      { name, parameter },
    ),
  "advice.changed-argument": ({ name }) =>
    t(
      "`{name}` changed its argument, but this call must leave it as it was. Which line changes it, and should that happen here?",
      { name },
    ),
  "advice.unchanged-parameter": ({ name, parameter }) =>
    t("`{name}` left `{parameter}` as it was, but this call must change it in place.", { name, parameter }),
  "advice.unchanged-argument": ({ name }) =>
    t("`{name}` left its argument as it was, but this call must change it in place.", { name }),
  "advice.rebinds": () =>
    t("Giving the name a new list with `=` does not change the list that was passed in."),
  "advice.reaches-change": () => t("Does it reach a line that changes that very list?"),
  "advice.both": ({ first, second }) => sentences(String(first), String(second)),
};
