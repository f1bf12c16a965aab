import type { MessageFormatElement } from "@formatjs/icu-messageformat-parser";
import { type Formatters, IntlMessageFormat } from "intl-messageformat";
import { locale, SOURCE_LOCALE, translation } from "./locale.ts";
import { once } from "./once.ts";

export type Arguments = Record<string, string | number | boolean | Date | undefined>;

/** What the bundler puts in a page in place of the English. */
interface Compiled {
  elements: MessageFormatElement[];
  grammar: string;
}

function formattersFor(grammar: string): Formatters {
  return {
    getNumberFormat: (tag, options) =>
      once(["number", tag, options], () => new Intl.NumberFormat(tag, options as Intl.NumberFormatOptions)),
    getDateTimeFormat: (tag, options) =>
      once(["date", tag, options], () => new Intl.DateTimeFormat(tag, options)),
    getPluralRules: (_, options) =>
      once(["plural", grammar, options], () => new Intl.PluralRules(grammar, options)),
  };
}

/**
 * A message's ICU text in the current locale, and whose plural rules it follows. What a catalogue lacks stays
 * English, and needs English rules: Japanese ones would give "1 tests".
 */
export function sourceOf(english: string, context?: string): { text: string; grammar: string } {
  const text = translation(english, context);
  return text ? { text, grammar: locale() } : { text: english, grammar: SOURCE_LOCALE };
}

function formatOf(
  english: string | Compiled,
  context: string | undefined,
  ignoreTag: boolean,
): IntlMessageFormat {
  const make = (message: string | MessageFormatElement[], grammar: string) =>
    new IntlMessageFormat(message, locale(), undefined, { ignoreTag, formatters: formattersFor(grammar) });
  if (typeof english !== "string") return once([english], () => make(english.elements, english.grammar));
  const { text, grammar } = sourceOf(english, context);
  return once([text, locale(), grammar, ignoreTag], () => make(text, grammar));
}

/**
 * A whole sentence or label, in the reader's language. `english` is an ICU message, written as one string literal so
 * that it can be extracted. `context` tells apart two messages with the same English.
 */
export function t(english: string, args?: Arguments, context?: string): string {
  // A message that is one argument alone comes back as that argument.
  return String(formatOf(english, context, true).format(args));
}

type Tag<Part> = (inside: (string | Part)[]) => Part;

/** Like `t`, for a sentence that holds elements: `<b>…</b>` calls `args.b`, and an argument may be an element. */
export function rich<Part = object>(
  english: string,
  args: Record<string, Arguments[string] | NoInfer<Part> | Tag<NoInfer<Part>>>,
  context?: string,
): (string | Part)[] {
  return [formatOf(english, context, false).format<Part>(args)].flat() as (string | Part)[];
}
