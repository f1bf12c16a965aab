import { fingerprint } from "../../grading/fingerprint.ts";
import type { Writer } from "../../progress/writer.ts";
import type { GradebookEntry, LineComment, Remark } from "../formats/gradebook.ts";

/** The most that the teacher can type in one comment. */
export const LONGEST_COMMENT = 5000;

/** The teacher's collection of comments to use again. */
export const SAVED_COMMENTS = "saved-comments";

/** Those with words in them, from the top of the code down. */
export const lineComments = (remark: Remark | undefined): LineComment[] =>
  (remark?.lines ?? []).filter(({ text }) => text.trim()).sort((a, b) => a.line - b.line);

export const hasComment = (remark: Remark | undefined) =>
  Boolean(remark?.comment) || lineComments(remark).length > 0;

/** Adds a paragraph to a comment, unless it is there already. */
export function withParagraph(comment: string | undefined, text: string): string {
  if (!comment) return text;
  return `\n${comment}\n`.includes(`\n${text}\n`) ? comment : `${comment}\n${text}`;
}

export function withoutParagraph(comment: string | undefined, text: string): string | undefined {
  return `\n${comment ?? ""}\n`.replace(`\n${text}\n`, "\n").slice(1, -1) || undefined;
}

/** What the teacher has written on an exercise, or on whole hand-ins. The commonest comes first. */
export function usedComments(entries: GradebookEntry[], exercise?: string): string[] {
  const texts = entries.flatMap(({ comment, remarks }) => {
    if (exercise === undefined) return comment ?? [];
    const remark = remarks[exercise];
    return [remark?.comment ?? "", ...lineComments(remark).map(({ text }) => text)];
  });
  const paragraphs = texts.flatMap((text) => text.split("\n")).flatMap((text) => text.trim() || []);
  return [...Map.groupBy(paragraphs, (text) => text)]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([text]) => text);
}

export function savedComments(documents: { value: unknown }[]): string[] {
  return documents.flatMap(({ value }) => {
    const { text } = value as { text?: unknown };
    return typeof text === "string" ? [text] : [];
  });
}

export const saveComment = (work: Writer, text: string) =>
  work.putDocument(SAVED_COMMENTS, fingerprint(text), { version: 1, text });

export const forgetComment = (work: Writer, text: string) =>
  work.removeDocument(SAVED_COMMENTS, fingerprint(text));
