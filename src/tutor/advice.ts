import { distance } from "fastest-levenshtein";
import { publicFailures } from "../grading/first-failure.ts";
import type { Opening } from "../grading/run-suite.ts";
import type { ExerciseSpec, Submission, Verdict } from "../grading/verdict.ts";
import { camelTwin, DESCRIPTIONS } from "../languages/language.ts";
import { say } from "../text/message.ts";
import { phrase, phraseWords } from "../text/phrases.ts";
import { word } from "../text/word.ts";
import { ADVICE_WORDS } from "./advice.words.ts";
import { changedArgument, lostAnswer, noReturn, printsInstead, returnsInstead } from "./advice-on-answers.ts";
import type { Rule } from "./advice-rule.ts";

const untouchedStarter: Rule = ({ spec, submission: { language, source } }) => {
  const words = (text = "") => text.replace(/\s+/g, " ").trim();
  if (words(source) !== words(spec.starters[language])) return undefined;
  if (spec.kind === "fix") {
    const said = say("advice.starter-to-mend");
    return { id: "starter", said };
  }
  return {
    id: "starter",
    said: say("advice.starter"),
  };
};

const slowTopLevel: Rule = ({ opening, submission: { language } }) => {
  if (opening.error?.ending !== "timeout") return undefined;
  const said = say("advice.slow-top-level", { language });
  return { id: "slow-top-level", said };
};

const importedHelper: Rule = ({ spec, opening, failures, submission: { language } }) => {
  const error = opening.error ?? (failures[0]?.run && failures[0].error);
  const module = error?.name === "ModuleNotFoundError" ? /named '(\w+)/.exec(error.message)?.[1] : undefined;
  const helper = spec.helpers[language]?.find(({ id }) => id === module);
  if (!helper) return undefined;
  const said = say("advice.imported-helper", { module: helper.id });
  return { id: "imported-helper", said };
};

const overwrittenFunction: Rule = ({ spec, opening: { outline }, submission: { source }, failures }) => {
  const name = spec.names.find(
    (each) =>
      new RegExp(`^(def|function) ${each}\\(.*^${each} = ${each}\\(`, "ms").test(source) &&
      outline.some((definition) => definition.name === each && !definition.parameters),
  );
  if (!name || failures.some(({ calls }) => calls.length > 0)) return undefined;
  const said = say("advice.overwritten-function", { name });
  return { id: "overwritten-function", said };
};

const missingName: Rule = ({ spec, submission, opening: { missing, outline } }) => {
  const [name] = missing;
  if (!name) return undefined;
  const bare = (text: string) => text.toLowerCase().replaceAll("_", "");
  const twins = DESCRIPTIONS[submission.language].spelling === "camelCase" ? spec.names.map(camelTwin) : [];
  const wanted = new Set([...spec.names, ...twins]);
  const near = outline
    .filter((each) => !wanted.has(each.name))
    .map((each) => ({ ...each, gap: distance(bare(each.name), bare(name)) }))
    .filter(({ gap }) => gap <= Math.max(1, Math.min(3, name.length / 4)))
    .sort((a, b) => a.gap - b.gap)[0];
  if (near) {
    const said = say("advice.misspelt-name", { defined: near.name, name });
    return { id: "misspelt-name", said };
  }
  const said = say("advice.missing-name", { name });
  return { id: "missing-name", said };
};

const parameterCount: Rule = ({ opening, failures }) => {
  for (const call of failures[0]?.calls ?? []) {
    const { least, most } = opening.outline.find(({ name }) => name === call.name) ?? {};
    const given = call.before.length;
    if (least === undefined || most === undefined || (given >= least && given <= most)) continue;
    const said = say("advice.parameter-count", { name: call.name, given, has: given < least ? least : most });
    return { id: "parameter-count", said };
  }
  return undefined;
};

const knownMistake: Rule = ({ spec, signature, submission }) => {
  const alike = spec.mistakes.filter((mistake) => mistake.signature === signature);
  const found = alike.find(({ language }) => language === submission.language) ?? alike[0];
  if (!found?.advice) return undefined;
  // One mistake may be written in both languages, or in two ways, with the same advice. Its first file names it.
  const { file } = spec.mistakes.find(({ advice }) => advice === found.advice) ?? found;
  return { id: `mistake:${file ?? signature}`, said: phrase(found.advice) };
};

/** A rule that is sure of the cause comes before a known mistake, which knows only the symptom. */
const RULES = [
  untouchedStarter,
  importedHelper,
  missingName,
  overwrittenFunction,
  parameterCount,
  printsInstead,
  lostAnswer,
  returnsInstead,
  knownMistake,
  noReturn,
  changedArgument,
];

/** For a program whose top level did not run to its end. */
const UNLOADED_RULES = [untouchedStarter, slowTopLevel, importedHelper, knownMistake];

/** The verdict with what can be said at once about its first failure. No private test is looked at. */
export function withAdvice(
  verdict: Verdict,
  spec: ExerciseSpec,
  submission: Submission,
  opening: Opening,
): Verdict {
  if (verdict.status === "passed") return verdict;
  const failures = publicFailures(verdict).map(({ failure }) => failure ?? { calls: [] });
  const signature = failures.length > 0 ? verdict.signature : "";
  for (const rule of opening.error ? UNLOADED_RULES : RULES) {
    const advice = rule({ spec, submission, opening, failures, signature });
    if (!advice) continue;
    const text = word(advice.said, [ADVICE_WORDS, phraseWords(spec.phrases)]);
    return { ...verdict, advice: text, adviceId: advice.id, adviceSaid: advice.said };
  }
  return verdict;
}
