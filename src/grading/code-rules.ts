// For the host alone: no worker imports this.
import { linesUsing, type Usage } from "../languages/constructs.ts";
import { camelTwin, DESCRIPTIONS, type Language } from "../languages/language.ts";
import { type Message, say } from "../text/message.ts";
import { t } from "../text/translate.ts";
import { fingerprint } from "./fingerprint.ts";
import type { ExerciseSpec, TestResult, Verdict } from "./verdict.ts";
import { named, noted } from "./verdict.words.ts";

export const hasRules = ({ forbid, require }: ExerciseSpec, language: Language) =>
  Boolean(forbid?.[language] ?? require?.[language]);

const breach = (name: Message, message: string, lines: number[] = []): TestResult => ({
  ...named(name),
  status: "failed",
  message,
  prose: true,
  lines,
});

/**
 * The verdict once `forbid` and `require` are counted. A breach is a failed test, and the answer scores 0: passing
 * with `sorted` shows nothing of what was asked.
 */
export function withRules(verdict: Verdict, spec: ExerciseSpec, language: Language, usage?: Usage): Verdict {
  const linesOf = (word: string) => {
    const twin = DESCRIPTIONS[language].spelling === "camelCase" ? camelTwin(word) : word;
    return usage ? [...new Set([word, twin].flatMap((each) => linesUsing(usage, each)))] : [];
  };
  const forbidden = (spec.forbid?.[language] ?? []).flatMap((word) => {
    const lines = linesOf(word);
    if (lines.length === 0) return [];
    const message = t(
      "{more, plural, =0 {Line {line} uses this.} one {Line {line} and # other line use this.} other {Line {line} and # other lines use this.}} Find a way to do without it.",
      { line: lines[0], more: lines.length - 1 },
    );
    return breach(say("name.forbidden", { word, language }), message, lines.slice(0, 20));
  });
  const missing = (spec.require?.[language] ?? [])
    .filter((word) => usage && linesOf(word).length === 0)
    .map((word) =>
      breach(
        say("name.required", { word, language }),
        t("This exercise is for practising this, and your code does not use it yet."),
      ),
    );
  if (!usage)
    forbidden.push(
      breach(
        say("name.rules"),
        t("Your code is too long or too deeply nested for its rules to be checked. Make it simpler."),
      ),
    );
  if (forbidden.length + missing.length === 0) return verdict;
  const words = [spec.forbid, spec.require].flatMap((rules) => rules?.[language] ?? []);
  const tests = [...forbidden, ...verdict.tests];
  // What is missing comes after the tests: an answer that is only begun lacks it too.
  tests.splice(tests.length - (verdict.privateTests ?? 0), 0, ...missing);
  return {
    ...verdict,
    status: "failed",
    score: 0,
    tests,
    signature:
      verdict.signature || fingerprint(JSON.stringify(words.map((word) => linesOf(word).length > 0))),
    ...noted(say("note.broken-rule")),
  };
}
