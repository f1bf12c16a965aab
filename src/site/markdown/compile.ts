import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type EvaluateOptions, evaluate } from "satteri";
import type { Course } from "../../course/course.ts";
import type { Document } from "../../course/document.ts";
import { maskMaths } from "../../text/maths/find.ts";
import { type Site, site } from "../site.ts";
import { coursePlugin } from "./plugin.ts";

type JsxRuntime = Record<"Fragment" | "jsx" | "jsxs", unknown>;

/** The lesson or the exercise that an MDX file is the text of. Teachers' notes are neither's. */
function ownerOf(file: string, { lessons, exercises }: Course) {
  return {
    lesson: lessons.find(({ folder }) => join(folder, "lesson.mdx") === file)?.id,
    exercise: exercises.find(({ folder }) => join(folder, "exercise.mdx") === file)?.id,
  };
}

async function compile(document: Document, course: Course, { Fragment, jsx, jsxs }: JsxRuntime) {
  const { file, source } = document;
  const { default: Content } = await evaluate(maskMaths(source), {
    ...({ Fragment, jsx, jsxs } as Pick<EvaluateOptions, keyof JsxRuntime>),
    mdastPlugins: [coursePlugin({ file, ...ownerOf(file, course) }, document, course.translation?.from)],
    features: { gfm: true, smartPunctuation: true },
    fileURL: pathToFileURL(file),
    elementAttributeNameCase: "html",
  });
  return { Content: Content as (props: { components: object }) => unknown };
}

const compiled = new WeakMap<Site, Map<string, ReturnType<typeof compile>>>();

/** An MDX file of the course as a component. It is compiled when a page first shows it, so the templates need not be. */
export function compileText(document: Document, runtime: JsxRuntime) {
  const texts = compiled.getOrInsertComputed(site(), () => new Map());
  return texts.getOrInsertComputed(document.file, () => compile(document, site().course, runtime));
}
