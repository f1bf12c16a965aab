import * as z from "zod/mini";
import { t } from "../../text/translate.ts";
import { type Decode, instant, readFormat } from "./document.ts";
import { OWN_LIMITS, ownId, sentSchema, upTo } from "./sent-exercise.ts";

/** A line of the table of tests: a call's arguments, or the lines that are typed. Its answer is the solution's. */
const row = z.object({ input: upTo(OWN_LIMITS.row), private: z.boolean() });

/** All that a teacher types. A draft may be past any limit, so that nothing typed is lost. */
export const writtenSchema = z.object({
  version: z.literal(1),
  id: ownId,
  title: z.string(),
  prompt: z.string(),
  /** One on each line. */
  hints: z.string(),
  kind: z.enum(["function", "program"]),
  starter: z.string(),
  solution: z.string(),
  typescript: z.boolean(),
  rows: z.array(z.extend(row, { input: z.string() })),
  asserts: z.string(),
  privateAsserts: z.string(),
});

/** An exercise that has been tried and found sound. */
export const ownSchema = z.object({
  version: z.literal(1),
  savedAt: instant,
  written: writtenSchema,
  sent: sentSchema,
  /** As a gradebook keeps a private suite. Its `source` is the tests as JSON. */
  hidden: z.optional(z.object({ file: z.string(), source: z.string() })),
});

const fileSchema = z.object({
  format: z.literal("boardwork-exercises"),
  version: z.literal(1),
  exercises: z
    .array(
      z.extend(writtenSchema, {
        title: upTo(OWN_LIMITS.title),
        prompt: upTo(OWN_LIMITS.prompt),
        hints: upTo(OWN_LIMITS.code),
        starter: upTo(OWN_LIMITS.code),
        solution: upTo(OWN_LIMITS.code),
        rows: z.array(row).check(z.maxLength(OWN_LIMITS.rows)),
        asserts: upTo(OWN_LIMITS.code),
        privateAsserts: upTo(OWN_LIMITS.code),
      }),
    )
    .check(z.maxLength(OWN_LIMITS.inFile)),
});

export type Written = z.infer<typeof writtenSchema>;
export type OwnExercise = z.infer<typeof ownSchema>;

/** For a colleague. It holds the solutions and the private tests. */
export function exercisesFile(exercises: Written[]): string {
  return `${JSON.stringify({ format: "boardwork-exercises", version: 1, exercises }, null, 2)}\n`;
}

export function readExercises(bytes: Uint8Array, subject: string, decode?: Decode): Written[] {
  return readFormat(bytes, subject, {
    format: "boardwork-exercises",
    version: 1,
    schema: fileSchema,
    wayOut: t("Choose an .exercises.json file that was saved with “Share with a colleague”."),
    decode,
  }).exercises;
}
