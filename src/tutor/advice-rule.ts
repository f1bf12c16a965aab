import type { Opening } from "../grading/run-suite.ts";
import type { ExerciseSpec, Failure, Submission } from "../grading/verdict.ts";
import type { Message } from "../text/message.ts";

interface AdviceEvidence {
  spec: ExerciseSpec;
  submission: Submission;
  opening: Opening;
  /** The public suite's. Advice is about the first; the others may bear it out. */
  failures: Failure[];
  signature: string;
}

interface Advice {
  /** The same in every locale, and whatever names the program uses. Gradebooks store it. */
  id: string;
  said: Message;
}

/** States only what the code or the run shows, and asks about the rest: wrong advice is worse than none. */
export type Rule = (evidence: AdviceEvidence) => Advice | undefined;
