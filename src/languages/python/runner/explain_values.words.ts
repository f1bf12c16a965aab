import { t } from "../../../text/translate.ts";
import { asCount, sentences, type WordTable } from "../../../text/word.ts";
import { kindOf } from "./kinds.words.ts";

function operandTip(...types: unknown[]): string | undefined {
  if (types.includes("str") && (types.includes("int") || types.includes("float"))) {
    return t("`int(…)` turns text into a number, and `str(…)` a number into text.");
  }
  return undefined;
}

/** A guard would only hide an earlier slip, so that is asked about first. */
const emptyTip = () =>
  t("Should it be empty here? If not, look at the lines that put things in it or take them out.");

const keyTip = () => t("Should that key be there by now? If it may be missing, test for it with `in` first.");

export const VALUE_WORDS: WordTable = {
  "python.pop-empty": ({ code }) =>
    sentences(
      t("{named, select, true {`{code}`} other {This}} is empty, so there is nothing to `pop`.", {
        named: code !== "",
        code,
      }),
      emptyTip(),
    ),
  "python.search-of-empty": ({ code }) =>
    sentences(
      t("{named, select, true {`{code}`} other {This}} is empty, so there is nothing to find in it.", {
        named: code !== "",
        code,
      }),
      emptyTip(),
    ),
  "python.format-name": ({ name }) =>
    t(
      "The text asks for `'{'{name}'}'`, but `format` was given no `{name}=…`. Give the value that name, or use an f-string.",
      { name },
    ),
  "python.past-the-end": ({ assigning }) =>
    sentences(
      t("That index is past the end. Indexes count from 0, so the last is one less than the length."),
      assigning === true && t("To make a list longer, use `append`."),
    ),
  "python.index-of-empty": ({ code, asked, assigning }) =>
    sentences(
      t(
        "{named, select, true {`{code}`} other {This}} is empty, so it has no index at all{known, select, true {; you asked for {asked}} other {}}.",
        { named: code !== "", known: asked !== "", code, asked },
      ),
      assigning === true && t("To make a list longer, use `append`."),
    ),
  "python.index-too-big": ({ code, holds, count, asked, assigning }) =>
    sentences(
      t(
        "{named, select, true {`{code}`} other {This}} has {holds, select, characters {{count, plural, one {{count} character} other {{count} characters}}} rows {{count, plural, one {{count} row} other {{count} rows}}} other {{count, plural, one {{count} item} other {{count} items}}}}, so its last index is {lastIndex}{known, select, true {; you asked for {asked}} other {}}.",
        {
          named: code !== "",
          holds,
          count: asCount(count),
          known: asked !== "",
          code,
          lastIndex: asCount(count) - 1,
          asked,
        },
      ),
      assigning === true && t("To make a list longer, use `append`."),
    ),
  "python.no-key": ({ code, key }) =>
    sentences(
      t("{named, select, true {`{code}`} other {This}} has no key `{key}`.", {
        named: code !== "",
        code,
        key,
      }),
      keyTip(),
    ),
  "python.misspelt-key": ({ code, key, right }) =>
    t("{named, select, true {`{code}`} other {This}} has no key `{key}`. Did you mean `{right}`?", {
      named: code !== "",
      code,
      key,
      right,
    }),
  "python.no-key-among": ({ code, key, keys }) =>
    sentences(
      t("{named, select, true {`{code}`} other {This}} has no key `{key}`. Its keys are {keys}.", {
        named: code !== "",
        code,
        key,
        keys,
      }),
      keyTip(),
    ),
  "python.no-key-counted": ({ code, count, key }) =>
    sentences(
      t(
        "{named, select, true {`{code}`} other {This}} has no key `{key}`. It has {count, plural, one {{count} key} other {{count} keys}}.",
        { named: code !== "", count: asCount(count), code, key },
      ),
      keyTip(),
    ),
  "python.two-indexes": ({ code }) =>
    t(
      "{named, select, true {`{code}`} other {This}} takes one index, with no comma. A slice has a colon, as in `[1:3]`.",
      { named: code !== "", code },
    ),
  "python.pair-as-index": ({ code }) =>
    t(
      "{named, select, true {`{code}`} other {This}} is a pair, and an index is one number. Unpack it, then write `[row][col]`.",
      { named: code !== "", code },
    ),
  "python.comma-index": ({ code, right }) =>
    t(
      "{named, select, true {`{code}`} other {This}} is a list, so each index needs its own brackets: `{right}`.",
      { named: code !== "", code, right },
    ),
  "python.index-type": ({ code, type }) =>
    sentences(
      t(
        "An index must be a whole number, but {named, select, true {`{code}`} other {this}} is {kind, select, float {a number with a decimal point} str {a string} dict {a dictionary} NoneType {`None`} function {a function} type {a class} vowel {an {type}} other {a {type}}}.",
        { named: code !== "", kind: kindOf(type), code, type },
      ),
      type === "float" && t("`/` always gives a decimal; `//` gives a whole number."),
      type === "str" &&
        t(
          "A `for` loop over a list gives its items, not their indexes; and `int(…)` turns text into a number.",
        ),
      type === "list" &&
        t("A `for` loop over a grid gives the rows themselves. For their numbers, use `range(len(…))`."),
    ),
  "python.unchangeable": ({ code, type }) =>
    t(
      "{named, select, true {`{code}`} other {This}} is {kind, select, str {a string} other {a {type}}}, and that cannot be changed. Make a new one, or use a list.",
      { named: code !== "", kind: kindOf(type), code, type },
    ),
  "python.no-items": ({ code, type, origin }) =>
    sentences(
      t(
        "{named, select, true {`{code}`} other {This}} is {kind, select, int {a whole number} float {a number with a decimal point} bool {`True` or `False`} NoneType {`None`} function {a function} type {a class} vowel {an {type}} other {a {type}}}, so it has no items to pick with `[…]`.",
        { named: code !== "", kind: kindOf(type), code, type },
      ),
      String(origin),
      type !== "NoneType" && t("Is there one pair of brackets too many?"),
    ),
  "python.concatenate": ({ joined, code, type, origin }) =>
    sentences(
      t(
        "`+` joins {joined, select, str {a string} other {a {joined}}} only to another one, but {named, select, true {`{code}`} other {this}} is {kind, select, int {a whole number} float {a number with a decimal point} str {a string} bool {`True` or `False`} dict {a dictionary} NoneType {`None`} function {a function} type {a class} vowel {an {type}} other {a {type}}}.",
        { joined, named: code !== "", kind: kindOf(type), code, type },
      ),
      String(origin),
      type !== "NoneType" && joined === "str" && t("Turn it into text with `str(…)`, or use an f-string."),
      type !== "NoneType" && joined === "list" && t("To add one item, use `append`."),
      type !== "NoneType" && joined === "tuple" && t("A tuple of one item has a comma: `(item,)`."),
    ),
  "python.operand-types": ({ type, type2, sign, origin }) =>
    sentences(
      t(
        "`{sign}` does not work on {kind, select, int {a whole number} float {a number with a decimal point} str {a string} bool {`True` or `False`} dict {a dictionary} NoneType {`None`} function {a function} type {a class} vowel {an {type}} other {a {type}}} and {kind2, select, int {a whole number} float {a number with a decimal point} str {a string} bool {`True` or `False`} dict {a dictionary} NoneType {`None`} function {a function} type {a class} vowel {an {type2}} other {a {type2}}}.",
        { kind: kindOf(type), kind2: kindOf(type2), sign, type, type2 },
      ),
      operandTip(type, type2),
      String(origin),
    ),
  "python.operands": ({ code, type, code2, type2, sign, origin }) =>
    sentences(
      t(
        "`{sign}` does not work on {named, select, true {`{code}`} other {this}}, which is {kind, select, int {a whole number} float {a number with a decimal point} str {a string} bool {`True` or `False`} dict {a dictionary} NoneType {`None`} function {a function} type {a class} vowel {an {type}} other {a {type}}}, and {named2, select, true {`{code2}`} other {this}}, which is {kind2, select, int {a whole number} float {a number with a decimal point} str {a string} bool {`True` or `False`} dict {a dictionary} NoneType {`None`} function {a function} type {a class} vowel {an {type2}} other {a {type2}}}.",
        {
          named: code !== "",
          kind: kindOf(type),
          named2: code2 !== "",
          kind2: kindOf(type2),
          sign,
          code,
          type,
          code2,
          type2,
        },
      ),
      operandTip(type, type2),
      String(origin),
    ),
  "python.repeat": ({ type }) =>
    sentences(
      t(
        "`*` repeats a string or a list a whole number of times, but here it got {kind, select, float {a number with a decimal point} str {a string} dict {a dictionary} NoneType {`None`} function {a function} type {a class} vowel {an {type}} other {a {type}}}.",
        { kind: kindOf(type), type },
      ),
      (type === "str" || type === "float") && t("If that is meant to be a whole number, use `int(…)`."),
    ),
  "python.unpack-one": ({ code, type }) =>
    t(
      "{named, select, true {`{code}`} other {This}} needs one value for each name, but got {kind, select, int {a whole number} float {a number with a decimal point} bool {`True` or `False`} NoneType {`None`} function {a function} type {a class} vowel {an {type}} other {a {type}}}.",
      { named: code !== "", kind: kindOf(type), code, type },
    ),
  "python.adds-one-item": ({ code }) =>
    t(
      "On a list, `+=` wants another list, and {named, select, true {`{code}`} other {this}} is a single value. To add one item, use `append`.",
      { named: code !== "", code },
    ),
  "python.extends-one-item": () =>
    t("`extend` wants a list, and this is a single value. To add one item, use `append`."),
  "python.not-iterable": ({ code, type, looping, origin }) =>
    sentences(
      t(
        "{named, select, true {`{code}`} other {This}} is {kind, select, int {a whole number} float {a number with a decimal point} bool {`True` or `False`} NoneType {`None`} function {a function} type {a class} vowel {an {type}} other {a {type}}}, which has no items to go through.",
        { named: code !== "", kind: kindOf(type), code, type },
      ),
      type === "int" && looping === true && t("To count up to a number, use `range(…)`."),
      String(origin),
    ),
  "python.got-not-iterable": ({ type, origin }) =>
    sentences(
      t(
        "This got {kind, select, int {a whole number} float {a number with a decimal point} bool {`True` or `False`} NoneType {`None`} function {a function} type {a class} vowel {an {type}} other {a {type}}}, which has no items to go through.",
        { kind: kindOf(type), type },
      ),
      String(origin),
    ),
  "python.needs-integer": ({ code, type }) =>
    sentences(
      t(
        "{named, select, true {`{code}`} other {This}} needs a whole number, but got {kind, select, float {a number with a decimal point} str {a string} dict {a dictionary} NoneType {`None`} function {a function} type {a class} vowel {an {type}} other {a {type}}}.",
        { named: code !== "", kind: kindOf(type), code, type },
      ),
      type === "float" && t("`/` always gives a decimal; `//` gives a whole number."),
      type === "str" && t("Turn it into one with `int(…)`."),
      type === "list" && t("Did you mean `len(…)` of it?"),
    ),
  "python.no-length": ({ code, type }) =>
    t(
      "{named, select, true {`{code}`} other {This}} asks for the length of {kind, select, int {a whole number} float {a number with a decimal point} bool {`True` or `False`} NoneType {`None`} function {a function} type {a class} vowel {an {type}} other {a {type}}}, which has none.",
      { named: code !== "", kind: kindOf(type), code, type },
    ),
  "python.join-item": ({ type, index }) =>
    sentences(
      t(
        "`join` takes only strings, but item {index} is {kind, select, int {a whole number} float {a number with a decimal point} bool {`True` or `False`} dict {a dictionary} NoneType {`None`} function {a function} type {a class} vowel {an {type}} other {a {type}}}.",
        { kind: kindOf(type), index, type },
      ),
      (type === "int" || type === "float") && t("Use `str(…)` on each item."),
    ),
  "python.unhashable": ({ type }) =>
    t(
      "{kind, select, dict {A dictionary} vowel {An {type}} other {A {type}}} can change, so it cannot be a key or go in a set. A tuple or a string can.",
      { kind: kindOf(type), type },
    ),
  "python.not-a-number": ({ code, whole, text }) =>
    t(
      "{named, select, true {`{code}`} other {This}} got the text `{text}`, which does not spell {whole, select, true {a whole number} other {a number}}.",
      { named: code !== "", whole, code, text },
    ),
  "python.unpack-count": ({ code, names, values }) =>
    t(
      "{named, select, true {`{code}`} other {This}} has {names, plural, one {# name} other {# names}}, but got {values, plural, one {{values} value} other {{values} values}}. The two must match.",
      { named: code !== "", names: asCount(names), values: asCount(values), code },
    ),
  "python.unpack-too-many": ({ code, names }) =>
    t(
      "{named, select, true {`{code}`} other {This}} has {names, plural, one {# name} other {# names}}, but got more values than that. The two must match.",
      { named: code !== "", names: asCount(names), code },
    ),
  "python.not-in-list": ({ code }) =>
    t(
      "{named, select, true {`{code}`} other {This}} looked for a value that is not there. Should it be? Print both just before this line, and compare them.",
      { named: code !== "", code },
    ),
  "python.empty-extreme": ({ code }) =>
    sentences(
      t("{named, select, true {`{code}`} other {This}} got something empty, so there is nothing to pick.", {
        named: code !== "",
        code,
      }),
      emptyTip(),
    ),
  "python.zero-divisor": ({ code }) =>
    t("{named, select, true {`{code}`} other {This}} is 0, and nothing can be divided by 0.", {
      named: code !== "",
      code,
    }),
  "python.divided-by-zero": () => t("Nothing can be divided by 0."),
  "python.changed-size": ({ code }) =>
    t(
      "The loop adds to or removes from {named, select, true {`{code}`} other {this}} while going through it. Loop over a copy: `list(…)`.",
      { named: code !== "", code },
    ),
  "python.no-file": () =>
    t("Programs here cannot see the files on your computer. Put the data in the program itself."),
  "python.recursion": ({ name }) =>
    t(
      "`{name}` was called again and again, and no call came back. A function that calls itself needs a base case, and each call must get closer to it.",
      { name },
    ),
};
