import { type Arguments, t } from "../../../text/translate.ts";
import { asCount, sentences, type WordTable } from "../../../text/word.ts";
import { kindOf } from "./kinds.words.ts";

type Argument = Arguments[string];

const gridTip = () =>
  t(
    "A grid here is a list of lists: make one with `[[0] * cols for _ in range(rows)]`, and read a square with `board[row][col]`.",
  );

const noModule = (name: Argument) =>
  t(
    "`{name}` is not available here. You can import from Python's standard library, such as `random`, `math`, `copy`, `itertools` and `collections`.",
    { name },
  );

const lacks = (code: Argument, type: Argument, name: Argument) =>
  t(
    "{named, select, true {`{code}`} other {This}} is {kind, select, int {a whole number} float {a number with a decimal point} str {a string} bool {`True` or `False`} dict {a dictionary} function {a function} type {a class} vowel {an {type}} other {a {type}}}, which has no `{name}`.",
    { named: code !== "", kind: kindOf(type), code, type, name },
  );

export const NAME_WORDS: WordTable = {
  "python.hidden-function": ({ name }) =>
    t("The new variable `{name}` hides the function of the same name. Give the variable another name.", {
      name,
    }),
  "python.hidden-global": ({ name }) =>
    t(
      "This function assigns to `{name}`, so Python makes it a new variable of the function's own, and that has no value yet. Pass the value in, or write `global {name}` at the top of the function.",
      { name },
    ),
  "python.unset-local": ({ name }) =>
    t("`{name}` has no value yet on this line. Give it one earlier, on every way through the function.", {
      name,
    }),
  "python.console": () => t("`console.log` belongs to TypeScript. In Python, write `print(…)`."),
  "python.no-numpy": () => sentences(t("NumPy is not available here."), gridTip()),
  "python.not-imported": ({ name }) =>
    t("`{name}` is a module. Put `import {name}` at the top first.", { name }),
  "python.needs-self": ({ name }) => t("`{name}` belongs to the instance, so write `self.{name}`.", { name }),
  "python.set-elsewhere": ({ name, line }) =>
    t(
      "`{name}` has no value here. It gets one on line {line}, but that line has not run yet, or is inside a function, whose names stay inside it.",
      { name, line },
    ),
  "python.misspelt-name": ({ name, right }) =>
    t("Python does not know the name `{name}`. Did you mean `{right}`?", { name, right }),
  "python.unknown-function": ({ name }) =>
    t(
      "There is no function called `{name}` here. Check the spelling. If it is written somewhere else, run that code first, or copy the function here.",
      { name },
    ),
  "python.unknown-name": ({ name }) =>
    t(
      'Nothing is called `{name}` yet. Give it a value first, or if you meant text, put it in quotes: `"{name}"`.',
      { name },
    ),
  "python.no-module": ({ name }) => noModule(name),
  "python.no-drawing-module": ({ name }) =>
    sentences(
      noModule(name),
      t("To draw, use `line`, `circle`, `rectangle` and `label`, or `import turtle`."),
    ),
  "python.no-numpy-module": () => sentences(noModule("numpy"), gridTip()),
  "python.attribute-of-none": ({ code, name, origin }) =>
    sentences(
      t("{named, select, true {`{code}`} other {This}} is `None`, so it has no `{name}`.", {
        named: code !== "",
        code,
        name,
      }),
      String(origin),
    ),
  "python.unchangeable-attribute": ({ code, type, name }) =>
    t(
      "{named, select, true {`{code}`} other {This}} is {kind, select, str {a string} other {a {type}}}, which has no `{name}`: it cannot be changed. Make a new one, or use a list.",
      { named: code !== "", kind: kindOf(type), code, type, name },
    ),
  "python.list-join": ({ code }) =>
    sentences(lacks(code, "list", "join"), t('The separator comes first: `" ".join(items)`.')),
  "python.key-as-attribute": ({ code, name }) =>
    sentences(lacks(code, "dict", name), t('Look a key up with brackets: `["{name}"]`.', { name })),
  "python.no-shape": ({ code, type }) =>
    sentences(
      lacks(code, type, "shape"),
      t("In Python, use `len(board)` for the rows and `len(board[0])` for the columns."),
    ),
  "python.foreign-method": ({ code, type, name, right }) =>
    sentences(lacks(code, type, name), t("In Python, use `{right}`.", { right })),
  "python.misspelt-attribute": ({ code, type, name, right }) =>
    sentences(lacks(code, type, name), t("Did you mean `{right}`?", { right })),
  "python.no-attribute": ({ code, type, name }) => lacks(code, type, name),
  "python.unset-attribute": ({ code, type, name }) =>
    sentences(lacks(code, type, name), t("Set `self.{name}` in `__init__`.", { name })),
  "python.needs-instance": ({ name, owner }) =>
    t("`{name}` is a method, so call it on an instance. Make one first, with `{owner}(…)`.", { name, owner }),
  "python.too-few-arguments": ({ count, name, last, others }) =>
    t(
      "`{name}` was called without a value for {count, plural, =1 {`{last}`} =2 {{others} and `{last}`} other {{others}, and `{last}`}}. Give it one argument for each of its parameters.",
      { count: asCount(count), name, last, others },
    ),
  "python.no-self-parameter": ({ method }) =>
    t("A method gets its instance as its first argument. Put `self` first: `def {method}(self…)`.", {
      method,
    }),
  "python.too-many-arguments": ({ takes, given, name }) =>
    t(
      "`{name}` has {takes, plural, one {# parameter} other {# parameters}}, but was called with {given, plural, one {# argument} other {# arguments}}.",
      { takes: asCount(takes), given: asCount(given), name },
    ),
  "python.no-constructor": ({ name }) =>
    t(
      "`{name}` has no `__init__` to take these arguments. Check the spelling: two underscores on each side.",
      { name },
    ),
  "python.hidden-builtin": ({ type, name }) =>
    t(
      "`{name}` is {kind, select, int {a whole number} float {a number with a decimal point} str {a string} bool {`True` or `False`} dict {a dictionary} NoneType {`None`} vowel {an {type}} other {a {type}}}, not a function: your variable hides Python's own `{name}`. Give the variable another name.",
      { kind: kindOf(type), name, type },
    ),
  "python.called-container": ({ code, type }) =>
    t(
      "{named, select, true {`{code}`} other {This}} is {kind, select, str {a string} dict {a dictionary} other {a {type}}}, not a function. To get one of its items, use square brackets.",
      { named: code !== "", kind: kindOf(type), code, type },
    ),
  "python.not-callable": ({ code, type }) =>
    sentences(
      t(
        "{named, select, true {`{code}`} other {This}} is {kind, select, int {a whole number} float {a number with a decimal point} bool {`True` or `False`} NoneType {`None`} vowel {an {type}} other {a {type}}}, not a function, so it cannot be followed by round brackets.",
        { named: code !== "", kind: kindOf(type), code, type },
      ),
      (type === "int" || type === "float") && t("To multiply, write `*`."),
    ),
  "python.not-called": ({ code }) =>
    t("{named, select, true {`{code}`} other {This}} is a function. Call it with round brackets.", {
      named: code !== "",
      code,
    }),
};
