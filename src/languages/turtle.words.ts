import { t } from "../text/translate.ts";
import { asCount, type WordTable } from "../text/word.ts";

/** For the exceptions of `drawing/turtle/arguments.ts` and `runner/turtle.py`. */
export const TURTLE_WORDS: WordTable = {
  "turtle.needs-number": ({ parameter, text }) =>
    t(
      "{text, select, true {The turtle needs a number for `{parameter}`, but it was given text. Turn the text into a number first.} other {The turtle needs a number for `{parameter}`.}}",
      { parameter, text },
    ),
  "turtle.not-one-of": ({ name, choices }) =>
    t("The turtle does not know `{name}` here. It knows `{choices}`.", { name, choices }),
  "turtle.unknown-colour": ({ name }) =>
    t(
      'The turtle knows no colour called `{name}`. Try a name such as `"light blue"`, or a code such as `"#cc3300"`.',
      { name },
    ),
  "turtle.misspelt": ({ name, guess }) =>
    t("`turtle` has no `{name}`. Did you mean `{guess}`?", { name, guess }),
  "turtle.bad-colour": () =>
    t('A colour is a name such as `"red"`, or three numbers: its red, green and blue.'),
  "turtle.colour-range": ({ most }) =>
    asCount(most) === 1
      ? t("A colour's three numbers go from 0 to 1. To use 0 to 255, call `turtle.colormode(255)` first.")
      : t("A colour's three numbers go from 0 to 255."),
  "turtle.most-turtles": ({ most }) =>
    t("There can be at most {most, number} turtles. Make one before the loop, and use it again.", {
      most: asCount(most),
    }),
  "turtle.most-steps": ({ most }) =>
    t("One circle or shape can have at most {most, number} sides.", { most: asCount(most) }),
  "turtle.most-distance": ({ most }) =>
    t("The turtle cannot go more than {most, number} steps from the middle.", { most: asCount(most) }),
};
