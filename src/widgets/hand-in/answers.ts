import type { Assignment } from "../../classroom/formats/assignment.ts";
import type { Language } from "../../languages/language.ts";
import type { Work } from "../store/index.ts";

/** The code that a student has for an exercise in one language. */
export interface Answer {
  language: Language;
  source: string;
  /** Of this very code. */
  check: "passed" | "failed" | "unchecked";
  /** An earlier version passed, and is in the exercise's history. */
  passedBefore: boolean;
}

const RANK = { passed: 0, unchecked: 1, failed: 1 };

/** What could be handed in, best first: code that passes, then the language last worked in. */
export function answersTo(work: Work, { languages }: Assignment, exercise: string): Answer[] {
  const latest = work.exercise(exercise).language;
  return languages
    .flatMap((language): Answer[] => {
      const source = work.source({ exercise }, language);
      if (!source?.trim()) return [];
      const check = work.history({ exercise }, language).find((item) => item.check?.source === source)?.check;
      const passedBefore = work.lastPass(exercise, language) !== undefined;
      return [{ language, source, check: check?.status ?? "unchecked", passedBefore }];
    })
    .sort(
      (a, b) =>
        RANK[a.check] - RANK[b.check] || Number(b.language === latest) - Number(a.language === latest),
    );
}
