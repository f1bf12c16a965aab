import * as z from "zod/mini";
import { InputError } from "../../text/input-error.ts";
import { notOfKind, parseJsonFile, refuseNewer, refuseOversized } from "../../text/json-file.ts";
import type { Message } from "../../text/message.ts";
import { t } from "../../text/translate.ts";

const KINDS = {
  "boardwork-assignment": "assignment",
  "boardwork-hand-in": "handIn",
  "boardwork-gradebook": "gradebook",
  "boardwork-exercises": "exercises",
  "boardwork-backup": "backup",
  "boardwork-teacher-backup": "backup",
} as const;

export interface Format<T> {
  format: Exclude<keyof typeof KINDS, "boardwork-backup">;
  version: number;
  schema: z.ZodMiniType<T>;
  /** What to do about a file that cannot be read. */
  wayOut: string;
  mostBytes?: number;
  decode?: Decode;
}

/** `word` takes nothing in it on trust, so only its outline is checked here. */
export const message = z.custom<Message>((value) => typeof (value as Message | null)?.id === "string");

/** The id of a lesson or an exercise. Ids are used as keys, so none may be a name that every object has. */
export const contentId = z.string().check(
  z.minLength(1),
  z.maxLength(200),
  z.refine((id) => !(id in Object.prototype)),
);

export const instant = z.string().check(z.refine((text) => !Number.isNaN(Date.parse(text))));

/** For a file that an editor may have saved again, pass `decodeText`. It is too heavy for every page to carry. */
export type Decode = (bytes: Uint8Array) => { text: string };

const asWritten: Decode = (bytes) => ({ text: new TextDecoder().decode(bytes) });

function wrongKind(name: string, format: unknown, kind: (typeof KINDS)[keyof typeof KINDS]): string {
  if (kind === "backup") return t("{name} is not a backup of a teacher's work.", { name });
  const found = Object.entries(KINDS).find(([known]) => known === format)?.[1];
  if (!found || found === "exercises" || kind === "exercises") return notOfKind(name, kind);
  switch (kind) {
    case "assignment":
      return t(
        "{found, select, handIn {{name} is a hand-in, not an assignment.} gradebook {{name} is a gradebook, not an assignment.} other {{name} is a backup, not an assignment.}}",
        { name, found },
      );
    case "handIn":
      return t(
        "{found, select, assignment {{name} is an assignment, not a hand-in.} gradebook {{name} is a gradebook, not a hand-in.} other {{name} is a backup, not a hand-in.}}",
        { name, found },
      );
    case "gradebook":
      return t(
        "{found, select, assignment {{name} is an assignment, not a gradebook.} handIn {{name} is a hand-in, not a gradebook.} other {{name} is a backup, not a gradebook.}}",
        { name, found },
      );
  }
}

/** Reads one of the classroom's JSON files, and holds it against its schema. */
export function readFormat<T>(bytes: Uint8Array, name: string, format: Format<T>): T {
  const { wayOut, version, decode = asWritten } = format;
  const kind = KINDS[format.format];
  refuseOversized(bytes.length, name, wayOut, format.mostBytes);
  const data = parseJsonFile(decode(bytes).text, name, {
    kind,
    sign: new RegExp(format.format),
    wayOut,
    cutOff: `${t("{name} is cut off or damaged: it is not valid JSON.", { name })} ${wayOut}`,
    sinksBy: null,
  });
  if (data.format !== format.format) throw new InputError(`${wrongKind(name, data.format, kind)} ${wayOut}`);
  refuseNewer(data.version, version, name, t("Open it in an up-to-date copy of the course."));
  const result = z.safeParse(format.schema, data);
  if (result.success) return result.data;
  const field = result.error.issues[0]?.path.join(".").slice(0, 80);
  throw new InputError(
    `${t("{name} is damaged: its field “{field}” is missing or wrong.", { name, field })} ${wayOut}`,
  );
}
