import { strToU8, zipSync } from "fflate";
import type { Verdict } from "../../grading/verdict.ts";
import { locale } from "../../text/locale.ts";
import { rich, t } from "../../text/translate.ts";
import { lineComments } from "../feedback/comments.ts";
import { describeTicks, lessonPointsOf, wordFeedback } from "../feedback/sentences.ts";
import { fileStem } from "../file-name.ts";
import type { Assignment } from "../formats/assignment.ts";
import type { GradebookEntry } from "../formats/gradebook.ts";
import { formatPoints, isForAnother, mostPoints, resultOf, type Task, totalOf } from "../points.ts";
import { describePrivate, publicVerdict } from "../public-verdict.ts";
import type { Student } from "../students.ts";

const STYLE = `
body { font: 1.05rem/1.5 system-ui, sans-serif; max-width: 46rem; margin: 2rem auto; padding: 0 1rem; color: #26211a; background: #fbf7ee; overflow-wrap: anywhere }
h1, h2 { font-family: Georgia, serif; line-height: 1.2 }
h2 { display: flex; justify-content: space-between; gap: 1rem; border-top: 1px solid #d8cfbb; padding-top: 1.5rem; margin-top: 2rem }
pre { background: #f1eadb; padding: 0.75rem 1rem; border-radius: 6px; white-space: pre-wrap; margin: 0.4rem 0 }
blockquote { margin: 1rem 0; padding: 0.25rem 1rem; border-left: 4px solid #1f6b4a; white-space: pre-wrap }
ul { list-style: none; padding: 0 } .passed b { color: #1f6b4a } .failed b, .timeout b { color: #a8321f }`;

const text = (words: string) => words.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
const withCode = (words: string) => text(words).replace(/`([^`]+)`/g, '<code translate="no">$1</code>');
const outOf = (points: number | undefined, most: number) =>
  points === undefined
    ? t("not marked yet")
    : t("{points} out of {most}", { points: formatPoints(points), most: formatPoints(most) });
const verbatim = (words: string) => `<pre translate="no">${text(words)}</pre>`;

/** A message's parts as HTML. What its tags made is HTML already, and the rest is text. */
type Markup = { html: string };
const html = (parts: (string | Markup)[]) =>
  parts.map((part) => (typeof part === "string" ? text(part) : part.html)).join("");
const b = (inside: (string | Markup)[]): Markup => ({ html: `<b>${html(inside)}</b>` });

const fromTeacher = (comment: string) =>
  `<blockquote>${html(rich<Markup>("<b>From your teacher:</b> {comment}", { b, comment }))}</blockquote>`;

function testLine({ name, status }: Verdict["tests"][number]): string {
  if (status === "passed") return html(rich<Markup>("<b>✓ Passed:</b> {name}", { b, name }));
  if (status === "timeout") return html(rich<Markup>("<b>✗ Too slow:</b> {name}", { b, name }));
  return html(rich<Markup>("<b>✗ Failed:</b> {name}", { b, name }));
}

function greeting(student: string, total: number | undefined, most: number): string {
  const name = { html: `<b><bdi translate="no">${text(student)}</bdi></b>` };
  if (most <= 0) return html(rich<Markup>("Feedback for {name}.", { name }));
  if (total === undefined) return html(rich<Markup>("Feedback for {name}: not marked yet.", { name }));
  return html(
    rich<Markup>("Feedback for {name}: {points} out of {most}.", {
      name,
      points: formatPoints(total),
      most: formatPoints(most),
    }),
  );
}

function section(assignment: Assignment, task: Task, entry: GradebookEntry, title: string): string {
  const { points, overridden } = resultOf(assignment, task, entry);
  const [work, mark, comment] = [entry.work[task.id], entry.marks[task.id], entry.remarks[task.id]?.comment];
  const { verdict, privately } = mark ? publicVerdict(mark.verdict) : {};

  const tests = (verdict?.loaded ? verdict.tests : []).map(
    (test) =>
      `<li class="${test.status}">${testLine(test)}${test.message ? verbatim(test.message) : ""}</li>`,
  );
  const ticks = describeTicks(entry.remarks[task.id]);
  const error = verdict?.loaded ? undefined : verdict?.error;
  return [
    `<h2><span>${text(title)}</span> <span>${text(task.optional ? t("optional") : outOf(points, task.points))}</span></h2>`,
    comment && fromTeacher(comment),
    ...lineComments(entry.remarks[task.id]).map(
      ({ line, code, text: comment }) =>
        `<blockquote>${html(rich<Markup>("<b>From your teacher, on line {line}:</b> {comment}", { b, line, comment }))}${verbatim(code)}</blockquote>`,
    ),
    overridden && `<p>${text(t("Your teacher set this mark."))}</p>`,
    ...ticks.map((sentence) => `<p>${withCode(sentence)}</p>`),
    !overridden && ticks.length === 0 && verdict?.note && `<p>${text(verdict.note)}</p>`,
    verdict?.advice && `<p>${withCode(verdict.advice)}</p>`,
    error &&
      `<p>${text(error.line ? t("The program did not load (line {line}):", { line: Number(error.line) }) : t("The program did not load:"))}</p>${verbatim(error.message)}`,
    tests.length > 0 && `<ul>${tests.join("\n")}</ul>`,
    privately && `<p>${text(describePrivate(privately))}</p>`,
    work
      ? `<h3>${text(t("Your code"))}</h3>${verbatim(work.source)}`
      : `<p>${text(t("No code was handed in for this exercise."))}</p>`,
  ]
    .filter(Boolean)
    .join("\n");
}

function feedbackPage(
  assignment: Assignment,
  name: string,
  entry: GradebookEntry,
  titles: Record<string, string>,
): string {
  const [total, most] = [totalOf(assignment, entry), mostPoints(assignment)];
  const lessons = wordFeedback(lessonPointsOf(assignment, entry));
  const wrongFile = total === undefined && isForAnother(assignment, entry);
  return `<!doctype html>
<html lang="${text(locale())}">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${text(t("{title}: feedback", { title: assignment.title }))}</title>
<style>${STYLE}</style>
<main>
<h1>${text(assignment.title)}</h1>
<p>${greeting(name, total, most)}</p>
${entry.comment ? fromTeacher(entry.comment) : ""}
${lessons ? `<p>${text(lessons)}</p>` : ""}${wrongFile ? `<p>${text(t("Your hand-in was made for another assignment, “{title}”.", { title: entry.assignment?.title ?? "" }))}</p>` : ""}
${assignment.exercises.map((task) => section(assignment, task, entry, titles[task.id] ?? task.id)).join("\n")}
</main>
</html>
`;
}

/** The names of those whose pages go back in one Moodle folder, folder by folder. */
export function sharingFolders(students: Student[]): string[][] {
  const inMoodle = students.filter(({ entry }) => entry?.uploader?.folder);
  return [...Map.groupBy(inMoodle, ({ entry }) => entry?.uploader?.folder).values()]
    .map((all) => [...new Map(all.map(({ person, name }) => [person?.key ?? name, name])).values()])
    .filter(({ length }) => length > 1);
}

/** A page for each student. Work that came from Moodle goes back in Moodle's own folders, for its bulk upload. */
export function feedbackZip(
  assignment: Assignment,
  students: Student[],
  titles: Record<string, string>,
): Uint8Array {
  const files: Record<string, Uint8Array> = {};
  const taken = new Set<string>();
  for (const { name, id, entry } of students) {
    if (!entry) continue;
    const folder = entry.uploader?.folder?.replace(/[\\/]/g, "_");
    const stem = folder ? `${folder}/feedback` : fileStem(`${name} ${id ?? ""}`);
    let path = `${stem}.html`;
    for (let copy = 2; taken.has(path.toLowerCase()); copy++) path = `${stem}-${copy}.html`;
    taken.add(path.toLowerCase());
    files[path] = strToU8(feedbackPage(assignment, name, entry, titles));
  }
  return zipSync(files);
}
