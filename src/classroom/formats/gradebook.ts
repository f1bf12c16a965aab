import * as z from "zod/mini";
import type { Failure } from "../../grading/verdict.ts";
import { LANGUAGES } from "../../languages/language.ts";
import type { ProgramError } from "../../languages/program.ts";
import { t } from "../../text/translate.ts";
import { assignmentSchema } from "./assignment.ts";
import { contentId, type Decode, instant, message, readFormat } from "./document.ts";
import { activitiesSchema } from "./hand-in.ts";

const shaped = <T>(shape: z.ZodMiniType) => z.custom<T>((value) => z.safeParse(shape, value).success);

const conversation = z.array(z.object({ text: z.string(), typed: z.nullish(z.string()) }));
const run = z.object({ input: z.array(z.string()), conversation, expected: z.optional(conversation) });

const verdict = z.object({
  status: z.enum(["passed", "failed"]),
  score: z.number().check(z.gte(0), z.lte(1)),
  tests: z.array(
    z.object({
      name: z.string(),
      original: z.optional(z.string()),
      said: z.optional(message),
      status: z.enum(["passed", "failed", "timeout"]),
      message: z.optional(z.string()),
      prose: z.optional(z.boolean()),
      lines: z.optional(z.array(z.number())),
      failure: z.optional(
        shaped<Failure>(z.object({ calls: z.array(z.object({ text: z.string() })), run: z.optional(run) })),
      ),
    }),
  ),
  error: z.optional(shaped<ProgramError>(z.object({ message: z.string(), frames: z.array(z.unknown()) }))),
  note: z.optional(z.string()),
  forTeacher: z.optional(z.number()),
  toCatch: z.optional(z.number()),
  privateTests: z.optional(z.number()),
  loaded: z.boolean(),
  advice: z.optional(z.string()),
  adviceId: z.optional(z.string()),
  adviceSaid: z.optional(message),
  noteSaid: z.optional(message),
  output: z.string(),
  signature: z.string(),
});

const mark = z.object({
  verdict,
  suiteHash: z.string(),
  privateHash: z.optional(z.string()),
});

/** One exercise in a hand-in. All but the code is the word of the student's computer. */
const work = z.object({
  language: z.enum(LANGUAGES),
  source: z.string(),
  suiteHash: z.optional(z.string()),
  attempts: z.optional(z.number()),
  hintsUsed: z.optional(z.number()),
  solutionOpened: z.optional(z.boolean()),
});

/** `code` is the line as it stood, since the comment may outlive it. */
const lineComment = z.object({ line: z.int().check(z.gte(1)), code: z.string(), text: z.string() });

/** The teacher's part of a project's list, which has `of` items in all. */
const list = z.object({
  of: z.int().check(z.gte(1)),
  items: z
    .array(z.object({ id: z.string(), text: z.string().check(z.maxLength(1000)), met: z.boolean() }))
    .check(z.maxLength(1000)),
});

const remark = z.object({
  list: z.optional(list),
  comment: z.optional(z.string()),
  lines: z.optional(z.array(lineComment)),
  points: z.optional(z.number()),
  /** What `points` is out of, where that is not what the exercise is worth now. */
  outOf: z.optional(z.number()),
  /** It was made on an earlier hand-in with other code, and the teacher has not looked at it since. */
  carried: z.optional(z.boolean()),
});

/** Who the LMS says uploaded a file. */
const uploader = z.object({
  lms: z.enum(["canvas", "moodle"]),
  name: z.string(),
  id: z.string(),
  late: z.optional(z.boolean()),
  /** Moodle's own name for the student's folder. */
  folder: z.optional(z.string()),
});

/** One hand-in file, or one student's folder of programs. */
export const entrySchema = z.object({
  /** Equal for the same work from the same student, so dropping it in again changes nothing. */
  key: contentId,
  file: z.string(),
  name: z.string(),
  id: z.optional(z.string()),
  uploader: z.optional(uploader),
  /** The student in whose folder Teams keeps it. */
  filedUnder: z.optional(z.string()),
  /** Nothing says whose it is, so `name` is the file's. */
  unnamed: z.optional(z.boolean()),
  /** What the group that made it is called. Each member has a copy. */
  group: z.optional(z.string()),
  assignment: z.optional(z.object({ id: z.string(), title: z.string() })),
  savedAt: z.optional(instant),
  /** It came through the class server, whose clock gave `savedAt`. This is the key of the student who was signed in. */
  signedIn: z.optional(z.string()),
  lessonsFinished: z.optional(z.array(z.string())),
  activities: z.optional(activitiesSchema),
  work: z.record(contentId, work),
  /** `started` is saved before any code runs: if it is still there on the next visit, the tab died. */
  state: z.enum(["waiting", "started", "marked"]),
  /** Why some of the work could not be run. */
  trouble: z.optional(z.string()),
  marks: z.record(contentId, mark),
  /** The teacher's own comments and overriding marks. Marking never touches them. */
  remarks: z.record(contentId, remark),
  /** The teacher's comment on the whole hand-in. */
  comment: z.optional(z.string()),
  /** The feedback that last went to the class server: when, by its clock, and a hash of what was said. */
  returned: z.optional(z.object({ at: z.number(), hash: z.string() })),
  /** The teacher's word on whose this is: someone on the roster, a student apart, or not to be counted. */
  settled: z.optional(z.union([z.object({ person: z.string() }), z.enum(["apart", "aside"])])),
  /** While it is set aside: the person that the teacher had given it to. */
  asideFrom: z.optional(z.string()),
});

const person = z.object({
  key: z.string(),
  name: z.string(),
  ids: z.array(z.string()),
  /** These three are there for a student of a class. */
  aliases: z.optional(z.array(z.string())),
  left: z.optional(z.boolean()),
  class: z.optional(z.object({ id: z.string(), name: z.string() })),
});
const problem = z.object({ file: z.string(), message: z.string() });

export const gradebookSchema = z.object({
  format: z.literal("boardwork-gradebook"),
  version: z.literal(1),
  assignment: assignmentSchema,
  roster: z.array(person),
  privateSuites: z.record(contentId, z.object({ file: z.string(), source: z.string() })),
  entries: z.array(entrySchema),
  problems: z.array(problem),
});

export type Gradebook = z.infer<typeof gradebookSchema>;
export type GradebookEntry = z.infer<typeof entrySchema>;
export type MarkedWork = z.infer<typeof work>;
export type ExerciseMark = z.infer<typeof mark>;
export type Remark = GradebookEntry["remarks"][string];
export type LineComment = z.infer<typeof lineComment>;
export type Uploader = z.infer<typeof uploader>;
export type Person = z.infer<typeof person>;
export type UnreadFile = z.infer<typeof problem>;

export function newGradebook(assignment: Gradebook["assignment"]): Gradebook {
  const format = "boardwork-gradebook";
  return { format, version: 1, assignment, roster: [], privateSuites: {}, entries: [], problems: [] };
}

export function readGradebook(bytes: Uint8Array, subject: string, decode?: Decode): Gradebook {
  return readFormat(bytes, subject, {
    format: "boardwork-gradebook",
    version: 1,
    schema: gradebookSchema,
    wayOut: t("Choose a .gradebook.json file saved from the marking page."),
    decode,
    mostBytes: 200_000_000,
  });
}
