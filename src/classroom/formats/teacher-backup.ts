import * as z from "zod/mini";
import { t } from "../../text/translate.ts";
import { draftSchema } from "../assignment-draft.ts";
import { classSchema } from "./class.ts";
import { type Decode, instant, readFormat } from "./document.ts";
import { gradebookSchema } from "./gradebook.ts";
import { ownSchema, writtenSchema } from "./own-exercise.ts";

export const BACKUP_BYTES = 200_000_000;

const schema = z.object({
  format: z.literal("boardwork-teacher-backup"),
  version: z.literal(1),
  course: z.string(),
  savedAt: instant,
  classes: z.array(classSchema),
  /** One for each assignment. Its `roster` is its own list, without its classes' students. */
  gradebooks: z.array(gradebookSchema),
  /** The ids of those that are under "Deleted assignments". */
  deleted: z.array(z.string()),
  drafts: z.array(draftSchema),
  comments: z.array(z.string()),
  exercises: z.optional(z.array(ownSchema)),
  exerciseDrafts: z.optional(z.array(writtenSchema)),
  /** Where students reach the course. */
  address: z.optional(z.string()),
});

export type TeacherBackup = z.infer<typeof schema>;

export function readTeacherBackup(bytes: Uint8Array, subject: string, decode?: Decode): TeacherBackup {
  return readFormat(bytes, subject, {
    format: "boardwork-teacher-backup",
    version: 1,
    schema,
    wayOut: t("Choose a file that was saved with “Back up everything”."),
    decode,
    mostBytes: BACKUP_BYTES,
  });
}
