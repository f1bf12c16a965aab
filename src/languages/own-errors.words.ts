import { t } from "../text/translate.ts";
import { asCount, type WordTable } from "../text/word.ts";

/** For the exceptions that the canvas (`testing/captured-io.ts`), the bridge and `sandbox/guest/call.ts` raise. */
export const OWN_ERROR_WORDS: WordTable = {
  "canvas.needs-number": ({ usage, parameter }) =>
    t("{usage} needs a number for {parameter}", { usage, parameter }),
  "canvas.needs-text": ({ usage }) => t("{usage} needs some text", { usage }),
  "canvas.bad-colour": ({ usage }) => t('{usage} takes a colour last, such as "red" or "#cc3300"', { usage }),
  "python.endless-generator": ({ most }) =>
    t("a generator gave more than {most, number} values; return a list", { most: asCount(most) }),
  "typescript.endless-generator": ({ most }) =>
    t("a generator gave more than {most, number} values; return an array", { most: asCount(most) }),
  "call.no-function": ({ name }) => t("Your program does not define a function called `{name}`.", { name }),
};
