// What a verdict says of its score, and the names of the tests that are ours. For the host alone.
import { ruleLabel } from "../languages/constructs.words.ts";
import type { Language } from "../languages/language.ts";
import type { Message } from "../text/message.ts";
import { t } from "../text/translate.ts";
import { asCount, sentences, type WordTable, word } from "../text/word.ts";
import type { TestResult, Verdict } from "./verdict.ts";

export const VERDICT_WORDS: WordTable = {
  "note.mended": () => t("Marks are only for passing more tests than the starter code does."),
  "note.all-for-teacher": () =>
    t("Nothing on this project's list is checked here. It is all for a teacher to mark."),
  "note.rest-for-teacher": ({ checked, all }) =>
    t(
      "The check covers {checked, number} of the {all, number} things on this project's list. The rest is for a teacher to mark.",
      { checked: asCount(checked), all: asCount(all) },
    ),
  "note.broken-rule": () =>
    t("An answer that breaks a rule of the exercise earns no marks, whichever tests it passes."),
  "note.both": ({ first, second }) => sentences(String(first), String(second)),
  "name.forbidden": ({ word, language }) =>
    t("Must not use: {rule}", { rule: ruleLabel(String(word), language as Language) }),
  "name.required": ({ word, language }) =>
    t("Must use: {rule}", { rule: ruleLabel(String(word), language as Language) }),
  "name.rules": () => t("Keeps the exercise's rules"),
  "name.right-program": () => t("Your tests pass on a right program"),
  "name.mistake": ({ number }) => t("Your tests catch mistake {number}", { number }),
};

export function named(said: Message): Pick<TestResult, "name" | "said"> {
  return { name: word(said, [VERDICT_WORDS]) ?? "", said };
}

export function noted(noteSaid: Message): Pick<Verdict, "note" | "noteSaid"> {
  return { note: word(noteSaid, [VERDICT_WORDS]), noteSaid };
}
