import { firstError } from "../grading/first-failure.ts";
import { withoutPrivateTests } from "../grading/private-tests.ts";
import type { ExerciseSpec, Submission, Verdict } from "../grading/verdict.ts";
import { clipped } from "../text/clipped.ts";
import { t } from "../text/translate.ts";
import { sentences } from "../text/word.ts";
import type { Clue, Diagnosis, EarlyClues } from "./diagnosis.ts";
import { earlyClues } from "./failing-call.ts";
import { findPatterns } from "./patterns/index.ts";
import type { Finding } from "./patterns/pattern.ts";
import { repairClues, where } from "./repair-clues.ts";
import type { Repair, Studier, Study, StudyJob, StudyOptions } from "./study.ts";
import type { CallTable } from "./table.ts";

export interface ExplainOptions extends StudyOptions {
  /** Gets the exercise's table for the program's language. Without one, the tutor has only the suite. */
  table?: () => Promise<CallTable | undefined>;
  /** Told at most once, before the search. If no diagnosis follows, its `call` is still worth offering. */
  onEarly?: (early: EarlyClues) => void;
}

const what = (text: string): Clue => ({ step: "what", text });

function fromRepair(repair: Repair, findings: Finding[]): Diagnosis {
  const { line, slip, source } = repair;
  const finding = findings.find((each) => each.line === line);
  const id = finding ? `pattern:${finding.id}` : `repair:${slip.id}`;
  const clues = repairClues(repair, finding?.question);
  // The slip is real, since mending it passes the suite. But the mended program may hold another.
  if (repair.repeats === "wrong")
    return { kind: "pattern", id, line, clues: clues.filter(({ step }) => step !== "change") };
  return { kind: "repair", id, line, clues, repaired: source };
}

/** Patterns explain the first failing test. The call in the first clue may go wrong in another way. */
function fromPattern(
  { id, line, question, change }: Finding,
  verdict: Verdict,
  { smallest, error }: Study,
): Diagnosis | undefined {
  const first = firstError(verdict);
  if (error?.line && (error.name !== first?.name || error.line !== first.line)) return undefined;
  const isOther = smallest && Boolean(smallest.outcome.error) !== Boolean(first);
  const text = sentences(isOther && t("One of the tests goes wrong in another way."), question);
  const clues = [where(line), what(text), ...(change ? [{ step: "change", text: change } as const] : [])];
  return { kind: "pattern", id: `pattern:${id}`, line, clues };
}

function fromMistake({ advice, adviceId }: Verdict): Diagnosis | undefined {
  return advice && adviceId?.startsWith("mistake:")
    ? { kind: "mistake", id: adviceId, clues: [what(advice)] }
    : undefined;
}

function fromError(verdict: Verdict, study: Study = {}): Diagnosis | undefined {
  const error = study.error ?? firstError(verdict);
  // Where a program was when its time ran out differs from run to run.
  if (!error?.line || /^(timeout|memory|crashed|stopped)$/.test(error.ending)) return undefined;
  const { line, name, message, explanationId = name } = error;
  const explanation =
    error.explanation ??
    t("The error is `{error}`.", { error: clipped(`${name}: ${message}`.replaceAll("`", "'"), 200) });
  // An explanation quotes values, which must not be taken for those of the call in the first clue.
  const text = sentences(
    study.smallest && !study.error && t("In one of the tests, this line stops the program."),
    explanation,
  );
  return { kind: "error", id: `error:${explanationId}`, line, clues: [where(line), what(text)] };
}

/** A broken rule comes first, since no edit of the rest can make up for it. */
function fromRule({ tests }: Verdict): Diagnosis | undefined {
  const breach = tests.find(({ lines }) => lines?.length);
  const line = breach?.lines?.[0];
  return breach && line
    ? { kind: "error", id: "error:forbidden", line, clues: [where(line), what(breach.name)] }
    : undefined;
}

function fromInputs({ shared }: Study): Diagnosis | undefined {
  return (
    shared && { kind: "inputs", id: `inputs:${shared.classes.map(({ id }) => id).join("+")}`, clues: [] }
  );
}

function jobOf(spec: ExerciseSpec, submission: Submission, { tests }: Verdict, table?: CallTable): StudyJob {
  const failures = tests.filter(({ status, lines }) => status !== "passed" && !lines);
  const subjects = failures.flatMap(({ failure }) => failure?.comparison?.subject ?? []);
  return {
    spec,
    submission,
    table,
    failed: failures.map(({ name, original }) => original ?? name),
    endless: failures.some(({ failure }) =>
      /^(timeout|recursion|memory)$/.test(failure?.error?.ending ?? ""),
    ),
    // A row says nothing of the files that a program writes.
    indirect:
      Boolean(spec.files?.length) ||
      subjects.length === 0 ||
      subjects.some((subject) => subject === "other" || subject === "picture"),
  };
}

/** Why a program failed its check, if the tutor can tell. Stop rejects with the signal's reason. */
export async function explain(
  sandbox: Studier,
  fullSpec: ExerciseSpec,
  submission: Submission,
  fullVerdict: Verdict,
  { table, onEarly, signal, owner }: ExplainOptions = {},
): Promise<Diagnosis | undefined> {
  if (fullVerdict.status === "passed") return undefined;
  const spec = { ...fullSpec, suites: fullSpec.suites.slice(0, 1) };
  const verdict = withoutPrivateTests(fullVerdict);
  const breach = fromRule(verdict);
  if (breach || spec.suiteless) return breach ?? fromError(verdict);

  let early: EarlyClues | undefined;
  const tell = (study: Study) => {
    if (early) return early;
    early = earlyClues(submission, verdict, study);
    onEarly?.(early);
    return early;
  };
  // There is no idea of the learner's here to mend.
  if (verdict.adviceId === "starter" && spec.kind !== "fix") return void tell({});
  const job = jobOf(spec, submission, verdict, await table?.());
  const study = await sandbox.study(job, { signal, owner }, (soFar) => soFar.searching && tell(soFar));
  const { tree, repair, reached } = study;
  const { clues, call } = tell(study);
  const findings = tree
    ? findPatterns({ spec, submission, verdict, tree, reached: reached && new Set(reached) })
    : [];
  const finding = findings.find((each) => !each.needsRepair);
  const mended =
    repair && (await sandbox.check(spec, { ...submission, source: repair.source }, { signal, owner }));
  const found =
    (repair && mended?.status === "passed" ? fromRepair(repair, findings) : undefined) ??
    (finding && fromPattern(finding, verdict, study)) ??
    fromError(verdict, study) ??
    fromMistake(verdict) ??
    fromInputs(study);
  return found && { ...found, clues: [...clues, ...found.clues], ...(call && { call }) };
}
