import type { BoardKind } from "../../../../boards/index.ts";
import { literal } from "../../../../languages/literal.ts";
import { clipped } from "../../../../text/clipped.ts";
import { t } from "../../../../text/translate.ts";
import type { Run } from "./programs.ts";
import type { Nonsense } from "./rule.ts";

/** A call into the learner's code that gave a game nothing to go on. */
export interface Trouble {
  name: string;
  /** One sentence or two, in plain text. */
  why: string;
  board?: BoardKind;
  /** Absent when the code could not be started at all. */
  run?: Run;
}

const LONGEST_VALUE = 60;

export function whyItFailed({ call: { name, error } }: Run): string {
  if (error?.ending === "timeout") return t("{name} was still running when its time ran out.", { name });
  if (error?.ending !== "raised") return t("{name} stopped before it had an answer.", { name });
  return error.line
    ? t("{name} raised {error} on line {line}.", { name, error: error.name, line: error.line })
    : t("{name} raised {error}.", { name, error: error.name });
}

export function whyNotStarted(error: unknown): string {
  return `${t("Your code could not be started.")} ${error instanceof Error ? error.message : ""}`;
}

export function whyNonsense(run: Run, nonsense: Nonsense): string {
  return `${whatItDid(run, nonsense)} ${nonsense.message}`;
}

function whatItDid({ call: { name, result = null }, program }: Run, { subject }: Nonsense): string {
  if (subject === "argument") return t("{name} left a board that cannot be played on.", { name });
  if (result === null) return t("{name} returned nothing.", { name });
  const text = literal(result, program.language);
  const value = clipped(text, LONGEST_VALUE);
  return t("{name} returned {value}.", { name, value });
}
