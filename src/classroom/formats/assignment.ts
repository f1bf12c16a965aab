import * as z from "zod/mini";
import { LANGUAGES } from "../../languages/language.ts";
import { t } from "../../text/translate.ts";
import { isZone } from "../due.ts";
import { contentId, type Decode, instant, readFormat } from "./document.ts";
import { OWN_LIMITS, sentSchema } from "./sent-exercise.ts";

const distinct = (ids: string[]) => new Set(ids).size === ids.length;

const task = z
  .object({
    id: contentId,
    points: z.number().check(z.gte(0)),
    suiteHash: z.string(),
    optional: z.optional(z.boolean()),
  })
  .check(z.refine(({ optional, points }) => !optional || points === 0, { path: ["points"] }));

export const assignmentSchema = z.object({
  format: z.literal("boardwork-assignment"),
  /** 2 only where an older Boardwork would mark it wrongly. */
  version: z.literal([1, 2]),
  /** Stays the same when the assignment is edited; a copy gets its own. */
  id: contentId,
  course: z.string(),
  /** Of two versions of one assignment, the later edit wins. */
  editedAt: instant,
  title: z.string().check(z.minLength(1), z.maxLength(200)),
  note: z.string().check(z.maxLength(5000)),
  due: z.optional(z.object({ at: instant, zone: z.string().check(z.refine(isZone)) })),
  lessons: z.array(contentId).check(z.refine(distinct)),
  /** Those of `lessons` that a student may skip. */
  optionalLessons: z.optional(z.array(contentId).check(z.maxLength(1000))),
  /** What finishing each of the other lessons earns. */
  lessonPoints: z.optional(z.number().check(z.gte(0), z.lte(1000))),
  exercises: z.array(task).check(z.refine((exercises) => distinct(exercises.map(({ id }) => id)))),
  /** Those of `exercises` that the teacher wrote, which no course holds. */
  own: z.optional(
    z.array(sentSchema).check(
      z.maxLength(OWN_LIMITS.inAssignment),
      z.refine((own) => distinct(own.map(({ id }) => id))),
    ),
  ),
  languages: z.array(z.enum(LANGUAGES)).check(z.minLength(1)),
  hints: z.boolean(),
  solutions: z.boolean(),
  scoring: z.enum(["share", "all-or-nothing"]),
});

export type Assignment = z.infer<typeof assignmentSchema>;

export function readAssignment(bytes: Uint8Array, subject: string, decode?: Decode): Assignment {
  return readFormat(bytes, subject, {
    format: "boardwork-assignment",
    version: 2,
    schema: assignmentSchema,
    wayOut: t("Use the link or the .assignment.json file from the teachers' page."),
    decode,
  });
}
