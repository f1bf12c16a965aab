import * as z from "zod/mini";
import { LANGUAGES } from "../../languages/language.ts";
import { t } from "../../text/translate.ts";
import { contentId, type Decode, instant, readFormat } from "./document.ts";

const count = z.int().check(z.gte(0));

const tally = z
  .object({ of: count.check(z.lte(1000)), done: count, rightFirstTime: count })
  .check(z.refine(({ of, done, rightFirstTime }) => Math.max(done, rightFirstTime) <= of));

/** For each lesson that was set, its quiz and its other puzzles, as the student's computer tells it. */
export const activitiesSchema = z
  .array(z.object({ lesson: contentId, quiz: z.optional(tally), puzzles: z.optional(tally) }))
  .check(z.maxLength(1000));

export type LessonRecord = z.infer<typeof activitiesSchema>[number];

/** A hand-in holds no exercise's result: those come from running its code again. */
export const handInSchema = z.object({
  format: z.literal("boardwork-hand-in"),
  version: z.literal(1),
  course: z.string().check(z.maxLength(200)),
  assignment: z.object({ id: contentId, title: z.string().check(z.maxLength(200)) }),
  student: z.object({
    name: z.string().check(z.trim(), z.minLength(1), z.maxLength(200)),
    id: z.optional(z.string().check(z.trim(), z.maxLength(200))),
  }),
  savedAt: instant,
  lessonsFinished: z.array(contentId).check(z.maxLength(1000)),
  activities: z.optional(activitiesSchema),
  /** An exercise that was not started is left out. */
  exercises: z
    .array(
      z.object({
        id: contentId,
        language: z.enum(LANGUAGES),
        source: z.string(),
        suiteHash: z.string().check(z.maxLength(200)),
        attempts: count,
        hintsUsed: count,
        solutionOpened: z.boolean(),
      }),
    )
    .check(z.refine((exercises) => new Set(exercises.map(({ id }) => id)).size === exercises.length)),
});

export type HandIn = z.infer<typeof handInSchema>;

export function readHandIn(bytes: Uint8Array, subject: string, decode?: Decode): HandIn {
  return readFormat(bytes, subject, {
    format: "boardwork-hand-in",
    version: 1,
    schema: handInSchema,
    wayOut: t("The student can press “Hand in” again and send the new file."),
    decode,
  });
}
