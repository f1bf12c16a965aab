// How a `fix` and a `project` are scored. For the host alone.
import { say } from "../text/message.ts";
import type { ExerciseSpec, Verdict } from "./verdict.ts";
import { noted } from "./verdict.words.ts";

/** Marks are for the tests that the starter fails, less one for each test that the edit broke. */
export function asMended(verdict: Verdict, starter: Verdict): Verdict {
  const passes = ({ tests }: Verdict) => tests.filter(({ status }) => status === "passed").length;
  const toMend = verdict.tests.length - passes(starter);
  const score = toMend > 0 ? Math.max(0, passes(verdict) - passes(starter)) / toMend : 0;
  if (passes(starter) === 0) return { ...verdict, score };
  return { ...verdict, score, ...noted(say("note.mended")) };
}

/** The tests can give only the share of a project's list that they check. */
export function asProject(
  verdict: Verdict,
  { checked, all }: NonNullable<ExerciseSpec["checklist"]>,
): Verdict {
  const forTeacher = all - checked;
  if (forTeacher === 0) return verdict;
  const said = checked === 0 ? say("note.all-for-teacher") : say("note.rest-for-teacher", { checked, all });
  const first = verdict.noteSaid;
  const score = (verdict.score * checked) / all;
  return {
    ...verdict,
    score,
    forTeacher,
    ...noted(first ? say("note.both", { first, second: said }) : said),
  };
}
