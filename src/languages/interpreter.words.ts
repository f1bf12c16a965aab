import { t } from "../text/translate.ts";
import type { WordTable } from "../text/word.ts";

/** The `message` of an ending for which the language itself has none, by the id of its explanation. */
export const ENDING_SUMMARIES: WordTable = {
  "ending.timeout": () => t("the program ran out of time"),
  "ending.endless-loop": () => t("the program was in a loop that never ends"),
  "ending.exited": () => t("the program exited"),
  "ending.input": () => t("the program asked for input"),
  "ending.endless-input": () => t("the program asked without end"),
  "ending.extra-question": () => t("the program asked after the last answer"),
  "ending.recursion": () => t("too many calls inside each other"),
  "ending.memory": () => t("the program ran out of memory"),
  "ending.crashed": () => t("the runtime stopped working"),
  "ending.stopped": () => t("stopped", {}, "how a program ended"),
};

export const ENDING_WORDS: WordTable = {
  "ending.timeout": () =>
    t(
      "Your code was still running when its time ran out. Look for a loop that never ends, or a function that keeps calling itself.",
    ),
  "ending.endless-loop": () =>
    t(
      "This loop goes round with nothing changing that could end it. No amount of time would be enough, so it was stopped early. Look at what should make its condition false.",
    ),
  "ending.exited": () =>
    t(
      "Your program exited before it gave an answer. Take out the call that ends it, and use `return` to leave a function.",
    ),
  "ending.input": ({ language }) =>
    t(
      "Your program asked for input, but nobody is there to type during a check. {language, select, python {Move `input()` under `if __name__ == \"__main__\":`, which Run uses and Check skips.} other {Move `prompt()` inside `if (import.meta.main) '{' … '}'`, which Run uses and Check skips.}}",
      { language },
    ),
  "ending.endless-input": () =>
    t("Your program kept on asking for input, so it was stopped. Look at what should end its loop."),
  "ending.extra-question": () =>
    t(
      "No answer was left for that question, so `prompt()` gave `null`. Count how many times your program asks.",
    ),
  "ending.recursion": () =>
    t(
      "A function kept calling itself and never came back. It needs a base case, and each call must get closer to it.",
    ),
  "ending.memory": () =>
    t("Your program used up its memory. Look for a list or a string that grows without end."),
  "ending.crashed": () =>
    t(
      "The runtime stopped before your program had finished, and has been restarted. If that happens again, look for something that uses a lot of memory.",
    ),
  "ending.stopped": () => t("You stopped the program."),
};
