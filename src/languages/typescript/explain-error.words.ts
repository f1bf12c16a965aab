import { t } from "../../text/translate.ts";
import { asCount, sentences, type WordTable } from "../../text/word.ts";

export const RUNTIME_WORDS: WordTable = {
  "typescript.no-page": ({ name }) =>
    t(
      "Programs here have no web page and no network, so there is no `{name}`. Show things with `console.log`.",
      { name },
    ),
  "typescript.python-name": ({ name, right }) =>
    t("`{name}` belongs to Python. TypeScript says `{right}`.", { name, right }),
  "typescript.len": () => t("In TypeScript, the length of a list is `items.length`."),
  "typescript.range": () => t("To count in TypeScript, write `for (let i = 0; i < n; i++)`."),
  "typescript.namespace": ({ name }) =>
    t("A `namespace` cannot hold code here. Move what is inside `{name}` out to the top level.", { name }),
  "typescript.needs-this": ({ name }) =>
    t("`{name}` belongs to the instance, so write `this.{name}`.", { name }),
  "typescript.declared-later": ({ name, line }) =>
    t("`{name}` is declared on line {line}, and cannot be used before that line has run.", { name, line }),
  "typescript.out-of-scope": ({ name, line }) =>
    t(
      "`{name}` is declared on line {line}, but a name lives only inside the `'{' '}'` where it is declared.",
      { name, line },
    ),
  "typescript.misspelt-name": ({ name, right }) =>
    t("TypeScript does not know the name `{name}`. Did you mean `{right}`?", { name, right }),
  "typescript.undeclared": ({ name }) =>
    t("`{name}` is not declared. Put `let` or `const` in front of it the first time.", { name }),
  "typescript.unknown-function": ({ name }) =>
    t(
      "There is no function called `{name}` here. Check the spelling. If it is written somewhere else, run that code first, or copy the function here.",
      { name },
    ),
  "typescript.unknown-name": ({ name }) =>
    t(
      'Nothing is called `{name}` yet. Declare it first, or if you meant text, put it in quotes: `"{name}"`.',
      { name },
    ),
  "typescript.no-key": ({ list, key, keys }) =>
    sentences(
      t("`{list}` has no key `{key}`, so there is nothing to look into.", { list, key }),
      keys !== "" && t("Its keys are {keys}.", { keys }),
    ),
  "typescript.index-type": ({ list, key, fraction }) =>
    sentences(
      t("An index of `{list}` must be a whole number; you asked for `{key}`.", { list, key }),
      fraction === true && t("Round down with `Math.floor`."),
    ),
  "typescript.index-of-empty": ({ list, asked }) =>
    t(
      "`{list}` is empty, so it has no index at all; you asked for {asked}. Should it be empty here? To make an array longer, use `push`.",
      {
        list,
        asked,
      },
    ),
  "typescript.negative-index": ({ list, asked }) =>
    t("Indexes of `{list}` start at 0; you asked for {asked}.", { list, asked }),
  "typescript.hole": ({ list, asked }) =>
    t("`{list}` has nothing at index {asked} yet. Put a value there before looking into it.", {
      list,
      asked,
    }),
  "typescript.index-too-big": ({ holds, count, list, asked }) =>
    t(
      "`{list}` has {holds, select, characters {{count, plural, one {{count} character} other {{count} characters}}} rows {{count, plural, one {{count} row} other {{count} rows}}} other {{count, plural, one {{count} item} other {{count} items}}}}, so its last index is {lastIndex}; you asked for {asked}.",
      { holds, count: asCount(count), list, lastIndex: asCount(count) - 1, asked },
    ),
  "typescript.no-value": ({ code }) =>
    t(
      "`{code}` has no value, so there is nothing to look into. Was it ever given one, or is a `return` missing?",
      { code },
    ),
  "typescript.no-value-on-line": () =>
    t(
      "Something on this line has no value, so there is nothing to look into. Was it ever given one, or is a `return` missing?",
    ),
  "typescript.method-gave-nothing": ({ method, always }) =>
    sentences(
      t("Something on this line has no value."),
      always === true
        ? t("`{method}` never gives one back.", { method })
        : t("`{method}` gives none back when it finds nothing. Could that happen here?", { method }),
    ),
  "typescript.not-callable": ({ code }) =>
    t(
      "`{code}` is not a function, so it cannot be followed by round brackets. To get an item of a list, use square ones.",
      { code },
    ),
  "typescript.length-called": () => t("`length` is a value, not a function. Leave out the brackets."),
  "typescript.wrong-owner": ({ code, method }) =>
    t("`{code}` is not the kind of value that has `{method}`. Print it to see what it is.", { code, method }),
  "typescript.no-method": ({ code, method }) => t("`{code}` has no method `{method}`.", { code, method }),
  "typescript.misspelt-method": ({ code, method, right }) =>
    t("`{code}` has no method `{method}`. Did you mean `{right}`?", { code, method, right }),
  "typescript.hidden-function": ({ name }) =>
    t("The new variable `{name}` hides the function of the same name. Give the variable another name.", {
      name,
    }),
  "typescript.used-too-soon": ({ name }) =>
    t("`{name}` is used before the line that declares it has run. Move that line up.", { name }),
  "typescript.constant": ({ name }) =>
    t("`{name}` was declared with `const`, so it cannot get a new value. Declare it with `let`.", { name }),
  "typescript.unnamed-constant": () =>
    t("This name was declared with `const`, so it cannot get a new value. Declare it with `let`."),
  "typescript.needs-super": () => t("A subclass's constructor must call `super()` before it uses `this`."),
  "typescript.undefined-list": () =>
    t("This needs a list to take values from, but got `undefined`. Is a `return` missing?"),
  "typescript.not-iterable": ({ code, looping }) =>
    sentences(
      t("`{code}` has no items to go through.", { code }),
      looping === true &&
        t("To count, write `for (let i = 0; i < n; i++)`; for an object, use `Object.keys(…)`."),
    ),
  "typescript.destructure": () =>
    t("This takes an object apart, but got no object. Is a `return` or an argument missing?"),
  "typescript.needs-new": ({ name }) =>
    sentences(
      name !== "" && t("A class makes an instance with `new`: write `new {name}(…)`.", { name }),
      name === "" && t("A class makes an instance with `new`: write `new Name(…)`."),
    ),
  "typescript.not-a-class": ({ code }) => t("`{code}` is not a class, so leave out `new`.", { code }),
  "typescript.unchangeable-string": () => t("A string cannot be changed. Make a new one, or use an array."),
  "typescript.no-items": () =>
    t("This is a single value, so it has no items to set. Is there one pair of brackets too many?"),
  "typescript.built-in": () =>
    t("The built-in objects cannot be changed here. Write a function of your own instead."),
  "typescript.array-length": () =>
    t(
      "An array's length must be a whole number, 0 or more, and not enormous. Check the number, or look for a loop that never ends.",
    ),
  "typescript.repeat": () => t("`repeat` needs a number that is 0 or more."),
  "typescript.reduce-empty": () =>
    t(
      "`reduce` got an empty array and no starting value. Should the array be empty here? If it may be, give a starting value as the second argument.",
    ),
  "typescript.in-operator": () =>
    t("`in` looks for a key of an object. To search a string or an array, use `includes`."),
  "typescript.bad-json": () => t("This text is not valid JSON. Keys and strings need double quotes."),
};
