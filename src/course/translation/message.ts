/**
 * How a text is read. The first four are MDX: a paragraph, a heading, a table's cell, and what is inside an element. A
 * `phrase` is said by a suite, and may have `{arguments}`.
 */
export type Format = "paragraph" | "heading" | "cell" | "inline" | "markdown" | "phrase";

/** One piece of a course to translate. As in gettext, it is known by its original text. */
export interface CourseMessage {
  text: string;
  format: Format;
  /** The absolute path of the file that says it. */
  file: string;
  /** What it is, for the translator: "hint", "test's name". */
  role: string;
}

/** Gives a message's translation, if it has one that can be used. */
export type Translator = (message: CourseMessage) => string | undefined;

/** Whether there is anything to translate outside its code. */
export const hasWords = (text: string) => /\p{L}{2}|[^\P{L}A-Za-z]/u.test(text.replace(/(`+).*?\1/gs, ""));
