// What a suite or a known mistake says is in the course's own locale. It is translated by its words, once it is said.
import { type Message, say } from "./message.ts";
import type { WordTable } from "./word.ts";

/** Translations, by their originals. Both may hold `{arguments}`, for what a suite puts in as it runs. */
export type Phrases = Record<string, string>;

const ARGUMENT = /\{(\w+)\}/;
/** A longer text holds a program's own output, and is left as it is. */
const MOST_CHARACTERS = 2000;

/** What stands in `text` for each argument of `original`, if it fits. Each takes as little as it can. */
function argumentsIn(text: string, original: string): Map<string, string> | undefined {
  const [first = "", ...rest] = original.split(ARGUMENT);
  const last = rest.at(-1);
  if (last === undefined || !text.startsWith(first) || !text.endsWith(last)) return undefined;
  const found = new Map<string, string>();
  let at = first.length;
  for (let index = 0; index < rest.length; index += 2) {
    const [name = "", after = ""] = rest.slice(index);
    const end = index + 2 === rest.length ? text.length - last.length : text.indexOf(after, at);
    if (end < at) return undefined;
    found.set(name, text.slice(at, end));
    at = end + after.length;
  }
  return found;
}

/** The translation of a text. One that has none stays as it is. */
export function rephrase(text: string, phrases: Phrases = {}): string {
  const said = text.trim();
  if (Object.hasOwn(phrases, said)) return text.replace(said, () => phrases[said] ?? said);
  if (said.length > MOST_CHARACTERS) return text;
  // The longest is the most particular.
  for (const original of Object.keys(phrases).sort((a, b) => b.length - a.length)) {
    const found = argumentsIn(said, original);
    if (!found) continue;
    return (phrases[original] ?? original).replace(new RegExp(ARGUMENT, "g"), (whole, name, at, all) => {
      const value = found.get(name) ?? whole;
      const isCode = all.slice(0, at).split("`").length % 2 === 0;
      return isCode || value === said ? value : rephrase(value, phrases);
    });
  }
  return text;
}

/** A test's name, with those of its groups before it. */
export function rephraseName(name: string, phrases: Phrases = {}): string {
  // A name may hold the sign itself, in its code.
  const parts = Object.hasOwn(phrases, name) ? [name] : name.split(/ > (?=[^`]*(?:`[^`]*`[^`]*)*$)/);
  // pytest puts a case's values after its function's name.
  const translated = (part: string) => {
    const [, test = part, values = ""] = /^(test[^\s[]*)(\[.*)$/s.exec(part) ?? [];
    return rephrase(test, phrases) + values;
  };
  return parts.map(translated).join(" > ");
}

export const phrase = (text: string): Message => say("phrase", { text });
export const phraseOfName = (name: string): Message => say("phrase.name", { name });

export const phraseWords = (phrases?: Phrases): WordTable => ({
  phrase: ({ text }) => rephrase(String(text), phrases),
  "phrase.name": ({ name }) => rephraseName(String(name), phrases),
});
