import { t } from "../../../../text/translate.ts";
import { BUILTIN_HELP } from "../builtin-help.ts";
import { CANVAS_SIGNATURES, FILLABLE } from "../canvas-functions.ts";
import type { NameDescription } from "../syntax.ts";

function table(entries: Record<string, string>): Map<string, NameDescription> {
  return new Map(
    Object.entries(entries).map(([signature, words]) => [
      signature.replace(/\(.*/, ""),
      { signature, words },
    ]),
  );
}

export const KEYWORDS = (
  "and as assert break class continue def del elif else except False finally for from global if import in is " +
  "lambda None nonlocal not or pass raise return True try while with yield"
).split(" ");

export const functions = () =>
  table({
    "print(*values)": BUILTIN_HELP.print(),
    "input(question)": BUILTIN_HELP.input(),
    "len(items)": t("Returns how many items there are."),
    "range(start, stop, step)": t(
      "Counts from start up to, but not including, stop. `range(3)` gives 0, 1, 2.",
    ),
    "int(value)": t("Turns a value into a whole number."),
    "float(value)": t("Turns a value into a number that may have a fraction."),
    "str(value)": t("Turns a value into a string."),
    "bool(value)": t("Turns a value into True or False."),
    "list(items)": t("Makes a new list of the items."),
    "tuple(items)": t("Makes a tuple of the items."),
    "dict(pairs)": t("Makes a new dictionary."),
    "set(items)": t("Makes a set: each item once, in no order."),
    "sum(numbers)": t("Adds the numbers up."),
    "min(items)": t("Returns the smallest item."),
    "max(items)": t("Returns the biggest item."),
    "abs(number)": t("Returns the number without its minus sign."),
    "round(number, digits)": t("Rounds a number."),
    "divmod(a, b)": t("Returns the pair `(a // b, a % b)`."),
    "all(items)": t("Is every item true?"),
    "any(items)": t("Is at least one item true?"),
    "sorted(items)": t("Returns a new list of the items, in order."),
    "reversed(items)": t("Goes through the items backwards."),
    "enumerate(items)": t("Goes through pairs of an index and its item."),
    "zip(first, second)": t("Goes through two lists side by side."),
    "type(value)": t("Returns what kind of value this is."),
    "isinstance(value, kind)": t("Is the value of this kind?"),
    "super()": t("Stands for the class that this one extends."),
    ...Object.fromEntries(
      CANVAS_SIGNATURES.map(({ name, parameters }) => [
        `${name}(${parameters.length ? [...parameters, "colour=None", ...(FILLABLE.includes(name) ? ["fill=None"] : [])].join(", ") : ""})`,
        BUILTIN_HELP[name](),
      ]),
    ),
  });

export const methods = () =>
  table({
    "append(item)": t("Adds an item to the end of a list."),
    "insert(index, item)": t("Puts an item into a list, before that index."),
    "extend(items)": t("Adds all the items to the end of a list."),
    "pop(index)": t("Takes an item out and returns it. Without an index, the last."),
    "remove(item)": t("Takes the first equal item out of a list."),
    "index(item)": t("Returns where the item first appears."),
    "count(item)": t("Returns how many times the item appears."),
    "copy()": t("Returns a new list or dictionary that holds the same items."),
    "clear()": t("Takes every item out."),
    "sort()": t("Puts a list in order, in place."),
    "reverse()": t("Turns a list back to front, in place."),
    "join(strings)": t("Joins the strings, with this string between them."),
    "split(separator)": t("Cuts a string into a list of strings."),
    "strip()": t("Returns the string without spaces at its ends."),
    "replace(old, new)": t("Returns the string with each old part replaced."),
    "upper()": t("Returns the string in capitals."),
    "lower()": t("Returns the string in small letters."),
    "startswith(start)": t("Does the string begin like this?"),
    "endswith(end)": t("Does the string end like this?"),
    "get(key, default)": t("Returns the key's value, or the default when the key is missing."),
    "keys()": t("Goes through a dictionary's keys."),
    "values()": t("Goes through a dictionary's values."),
    "items()": t("Goes through a dictionary's pairs of key and value."),
    "add(item)": t("Adds an item to a set."),
  });

const TURTLE = `forward(distance) backward(distance) left(angle) right(angle) goto(x,y) setheading(angle) circle(radius,extent)
  dot(size,colour) penup() pendown() pensize(width) color(pen,fill) pencolor(colour) fillcolor(colour) begin_fill() end_fill()
  write(text) speed(speed) hideturtle() stamp() bgcolor(colour)`;

/** What is offered once a program imports `turtle`. */
export const turtleNames = () =>
  table(
    Object.fromEntries(
      TURTLE.split(/\s+/).map((signature) => [
        signature.replace(",", ", "),
        BUILTIN_HELP[`turtle.${signature.replace(/\(.*/, "")}` as keyof typeof BUILTIN_HELP](),
      ]),
    ),
  );
