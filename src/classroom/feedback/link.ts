import { strFromU8, strToU8 } from "fflate";
import * as z from "zod/mini";
import { InputError } from "../../text/input-error.ts";
import { refuseNewer } from "../../text/json-file.ts";
import { t } from "../../text/translate.ts";
import { type ExerciseFeedback, type Feedback, feedbackSchema } from "../formats/feedback.ts";
import { MOST_LINK_BYTES, pack, unpack } from "../formats/packed.ts";
import { ownPage } from "../own/sent.ts";
import { FEEDBACK_HASH } from "./place.ts";

export const LINK_CHARACTERS = 4000;

export interface FeedbackLink {
  link: string;
  /** What had to go for it to fit: the student's code, or that and what the tests said. */
  without?: "code" | "notes";
}

/** The page of the first exercise with something to act on. */
function pageFor({ exercises, assignment }: Feedback, hasPage: (exercise: string) => boolean): string {
  const shown = exercises.filter(({ id, own }) => own || hasPage(id));
  const first =
    shown.find(({ comment, lines }) => comment || lines.length > 0) ??
    shown.find(({ points = 0, outOf }) => points < outOf) ??
    shown[0];
  if (first?.own) return ownPage(first.id, assignment.id);
  return first ? `exercises/${encodeURIComponent(first.id)}/index.html` : "assignment/index.html";
}

const withoutCode = (each: ExerciseFeedback) => ({
  ...each,
  work: each.work && { ...each.work, source: undefined },
});

/** The teacher's words are never cut: if they alone are too long, there is no link. */
export function feedbackLink(
  feedback: Feedback,
  address: string,
  hasPage: (exercise: string) => boolean,
): FeedbackLink | undefined {
  const start = `${address}${pageFor(feedback, hasPage)}${FEEDBACK_HASH}`;
  const bare = feedback.exercises.map(withoutCode);
  const tries = [
    [undefined, feedback.exercises],
    ["code", bare],
    ["notes", bare.map((each) => ({ ...each, notes: [], said: each.said && { ...each.said, notes: [] } }))],
  ] as const;
  for (const [without, exercises] of tries) {
    const sent = { ...feedback, exercises };
    if (strToU8(JSON.stringify(sent)).length > MOST_LINK_BYTES) continue;
    const link = start + pack(sent);
    if (link.length <= LINK_CHARACTERS) return { link, without };
  }
  return undefined;
}

function dataIn(link: string): { version?: unknown } | undefined {
  const bytes = unpack(link.slice(link.lastIndexOf(FEEDBACK_HASH) + FEEDBACK_HASH.length));
  try {
    return bytes && JSON.parse(strFromU8(bytes));
  } catch {
    return undefined;
  }
}

/** Takes a whole link or just its `#…`. */
export function readFeedbackLink(link: string, course: string): Feedback {
  const data = dataIn(link);
  const subject = t("This link", {}, "stands for a file's name at the start of a refusal");
  refuseNewer(data?.version, 1, subject, t("Open it in an up-to-date copy of the course."));
  const feedback = z.safeParse(feedbackSchema, data).data;
  if (!feedback) {
    throw new InputError(
      t("This feedback link is cut off or damaged. Copy the whole link again, or ask your teacher for it."),
    );
  }
  if (feedback.course !== course) {
    throw new InputError(
      t("“{title}” belongs to another course, “{course}”. Ask your teacher for that course's address.", {
        title: feedback.assignment.title,
        course: feedback.course,
      }),
    );
  }
  return feedback;
}
