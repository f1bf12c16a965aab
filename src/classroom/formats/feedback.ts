import * as z from "zod/mini";
import { LANGUAGES } from "../../languages/language.ts";
import { contentId, message } from "./document.ts";

const exercise = z.object({
  id: contentId,
  title: z.string(),
  /** The teacher wrote it, so the course has no page of that id. */
  own: z.optional(z.boolean()),
  /** Absent where there is no mark. */
  points: z.optional(z.number()),
  outOf: z.number(),
  comment: z.optional(z.string()),
  lines: z.array(z.object({ line: z.int(), code: z.string(), text: z.string() })),
  /** Absent where no code was handed in. `hash` is of the code, which a long link leaves out. */
  work: z.optional(
    z.object({ language: z.enum(LANGUAGES), hash: z.string(), source: z.optional(z.string()) }),
  ),
  /** What the teacher ticked on a project's list, a sentence each. */
  ticks: z.optional(z.array(z.string())),
  /** What the public tests said, a sentence each, and a count of the private ones. */
  notes: z.array(z.string()),
  /** The same as messages, for a student who reads in another locale. Null for a sentence that has none. */
  said: z.optional(
    z.object({ title: message, ticks: z.array(message), notes: z.array(z.nullable(message)) }),
  ),
});

/** All that one student is told of one assignment. */
export const feedbackSchema = z.object({
  format: z.literal("boardwork-feedback"),
  version: z.literal(1),
  course: z.string(),
  assignment: z.object({ id: contentId, title: z.string() }),
  student: z.string(),
  points: z.optional(z.number()),
  outOf: z.number(),
  comment: z.optional(z.string()),
  /** A sentence on the points for finishing lessons. */
  lessons: z.optional(z.string()),
  /** The locale of its sentences, and `lessons` as a message. */
  said: z.optional(z.object({ locale: z.string(), lessons: z.optional(message) })),
  exercises: z.array(exercise),
});

export type Feedback = z.infer<typeof feedbackSchema>;
export type ExerciseFeedback = z.infer<typeof exercise>;
