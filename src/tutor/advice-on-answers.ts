import type { Failure } from "../grading/verdict.ts";
import { DESCRIPTIONS, type Language } from "../languages/language.ts";
import { literal } from "../languages/literal.ts";
import type { Value } from "../languages/value.ts";
import { say } from "../text/message.ts";
import type { Rule } from "./advice-rule.ts";
import { lostIn } from "./lost-answer.ts";

const same = (a: Value | undefined, b: Value | undefined) => JSON.stringify(a) === JSON.stringify(b);
const bare = (text: string) => text.toLowerCase().replace(/\.0\b|[\s"'[\](),]/g, "");
const squeezed = (text: string) => text.replace(/[\s"']/g, "");
const lastCall = (failure: Failure | undefined) => failure?.calls.at(-1);

/** Whether the call printed the answer that the test wanted back. Printing nothing else is the surer sign. */
function printedAnswer(failure: Failure, language: Language): "only" | "last" | undefined {
  const { subject, expected } = failure.comparison ?? {};
  const printed = lastCall(failure)?.printed.trimEnd() ?? "";
  if (subject !== "result" || expected === undefined) return undefined;
  const written = typeof expected === "string" ? expected : literal(expected, language);
  const answer = bare(written);
  const lines = printed.split("\n").map(bare);
  // Of an empty list or a blank board, only the brackets are left to go by.
  if (answer === "") return squeezed(written) && squeezed(printed) === squeezed(written) ? "only" : undefined;
  if (bare(printed) === answer || lines.every((line) => line === answer)) return "only";
  return lines.at(-1) === answer || printed.endsWith(` ${String(expected)}`) ? "last" : undefined;
}

export const printsInstead: Rule = ({ failures, submission: { language, source } }) => {
  const [first] = failures;
  const call = lastCall(first);
  if (!first?.comparison || !call?.printed || call.result === undefined) return undefined;
  const { name } = call;
  const { subject, expected, wantsType } = first.comparison;
  const id = "prints-instead";
  const shown = printedAnswer(first, language);
  if (call.result !== null) {
    // A debugging print can match one answer by chance, but not two different ones.
    const alike = failures.filter((each) => printedAnswer(each, language) === "only");
    const answers = new Set(alike.map(({ comparison }) => JSON.stringify(comparison?.expected)));
    if (shown !== "only" || answers.size < 2) return undefined;
    const said = say("advice.prints-and-returns", { name });
    return { id, said };
  }
  if (subject !== "result" && subject !== "other") return undefined;
  const always = failures.every((each) => lastCall(each)?.result === null && lastCall(each)?.printed);
  const isOneLine = !call.printed.trimEnd().includes("\n") && same(call.before, call.after);
  if (
    shown === "only" ||
    (shown && always) ||
    (always && wantsType && isOneLine && !name.includes(".") && expected === undefined)
  ) {
    const said = say("advice.prints-instead", { name });
    return { id, said };
  }
  const mayReturn = /\breturn\b/.test(source.replace(/(#|\/\/ ).*/g, ""));
  if (subject !== "result" || mayReturn) return undefined;
  const said = say("advice.prints-without-return", { name });
  return { id: "prints-without-return", said };
};

export const lostAnswer: Rule = ({ opening, failures: [first], submission: { language, source } }) => {
  const lost = first && lostIn(opening.lost ?? [], first, source);
  if (!lost) return undefined;
  const { how, line, method, inside: name } = lost;
  if (how === "for-each") {
    const said = say("advice.return-in-for-each", { line, name });
    return { id: "return-in-for-each", said };
  }
  const { nothing } = DESCRIPTIONS[language];
  const said = /^(push|unshift)$/.test(method)
    ? say("advice.new-length", { line, method })
    : say("advice.gives-nothing", { line, method, nothing });
  return { id: "in-place-result", said };
};

export const returnsInstead: Rule = ({ failures: [first] }) => {
  const call = lastCall(first);
  if (first?.comparison?.subject !== "printed" || call?.printed !== "" || typeof call.result !== "string")
    return undefined;
  const said = say("advice.returns-instead", { name: call.name });
  return { id: "returns-instead", said };
};

export const noReturn: Rule = ({ failures, submission: { language } }) => {
  const [first] = failures;
  const call = lastCall(first);
  if (!first || first.error || call?.result !== null) return undefined;
  const gaveNothing = ({ comparison }: Failure) =>
    comparison?.subject === "result" && comparison.actual === null;
  // The first test may have stumbled over the missing answer without comparing it.
  const stumbled =
    (first.comparison?.subject ?? "other") === "other" &&
    failures.some((each) => gaveNothing(each) && lastCall(each)?.name === call.name);
  if (!gaveNothing(first) && !stumbled) return undefined;
  const said = say("advice.no-return", { name: call.name, nothing: `\`${DESCRIPTIONS[language].nothing}\`` });
  return { id: "no-return", said };
};

export const changedArgument: Rule = ({ failures: [first], opening, submission: { source } }) => {
  const call = lastCall(first);
  if (!call || first?.comparison?.subject !== "argument") return undefined;
  const { argument: index = 0, expected } = first.comparison;
  const { name } = call;
  const parameter = opening.outline.find((each) => each.name === name)?.parameters?.[index];
  const changed = !same(call.before[index], call.after[index]);
  if (changed && same(expected, call.before[index])) {
    const said = parameter
      ? say("advice.changed-parameter", { name, parameter })
      : say("advice.changed-argument", { name });
    return { id: "changed-argument", said };
  }
  if (
    changed ||
    expected === undefined ||
    same(expected, call.before[index]) ||
    same(call.result, call.before[index])
  )
    return undefined;
  const unchanged = parameter
    ? say("advice.unchanged-parameter", { name, parameter })
    : say("advice.unchanged-argument", { name });
  const rebinds = source
    .split("\n")
    .some((line) => /^\s+([\w$]+)\s*=(?!=)/.exec(line)?.[1] === (parameter ?? ""));
  const why = rebinds ? say("advice.rebinds") : say("advice.reaches-change");
  return { id: "unchanged-argument", said: say("advice.both", { first: unchanged, second: why }) };
};
