import type { Course, Lesson } from "../course/course.ts";
import { attribute, childrenOf, documentOf, isElement, type Node, onlyLanguage } from "../course/document.ts";
import { DESCRIPTIONS, type Language } from "../languages/language.ts";
import { t } from "../text/translate.ts";
import type { Passage } from "../widgets/features/search/find.ts";
import type { Build } from "./build-context.ts";
import { anchorsLike } from "./markdown/headings.ts";
import type { PlainNode } from "./markdown/rewrite.ts";

const INLINE = ["text", "inlineCode", "emphasis", "strong", "link", "mdxJsxTextElement"];

const tidy = (text: string) => text.replace(/\s+/g, " ").trim();

/** What a reader sees of a node in one language. Answers are left out, so that search gives none away. */
function wordsOf(node: Node, language: Language): string {
  if ((onlyLanguage(node) ?? language) !== language) return "";
  if (node.type === "code") return node.lang === "output" ? "" : `${node.value} `;
  if (node.type === "text" || node.type === "inlineCode") return node.value;
  let children = childrenOf(node);
  if (isElement(node)) {
    if (node.name === "Code") return attribute(node, DESCRIPTIONS[language].tag) ?? "";
    if (node.name === "Think") return `${attribute(node, "question")} `;
    if (node.name === "Option") return "";
    if (node.name === "Order") children = children.filter((child) => child.type !== "code");
  }
  return children.map((child) => wordsOf(child, language)).join("") + (INLINE.includes(node.type) ? "" : " ");
}

function sectionsOf(lesson: Lesson, language: Language): Passage[] {
  const { body = [], original } = documentOf(lesson) ?? {};
  const anchors = anchorsLike(body as PlainNode[], original);
  const path = `lessons/${lesson.id}/`;
  let section = { title: lesson.title, within: t("Lesson"), path, text: `${lesson.summary} ` };
  const sections = [section];
  const shown = body.flatMap((node) =>
    isElement(node) && onlyLanguage(node) === language ? childrenOf(node) : node,
  );
  for (const node of shown) {
    const recap = isElement(node) && node.name === "Recap";
    const anchor = recap ? "recap" : anchors.get(node as PlainNode);
    if (anchor) {
      const title = recap ? t("Recap") : tidy(wordsOf(node, language));
      section = { title, within: lesson.title, path: `${path}#${anchor}`, text: "" };
      sections.push(section);
    }
    if (node.type !== "heading") section.text += wordsOf(node, language);
  }
  return sections;
}

function passagesOf({ lessons, exercises, glossary }: Course, language: Language): Passage[] {
  return [
    ...lessons.flatMap((lesson) => sectionsOf(lesson, language)),
    ...exercises.map((exercise) => ({
      title: exercise.title,
      within: t("Exercise"),
      path: `exercises/${exercise.id}/`,
      text: `${exercise.names.length > 0 ? `${exercise.names.join(", ")}: ` : ""}${(documentOf(exercise)?.body ?? []).map((node) => wordsOf(node, language)).join("")}`,
    })),
    ...glossary.map(({ id, term, meaning }) => ({
      title: term,
      within: t("Glossary"),
      path: `glossary/#term-${id}`,
      text: (meaning[language] ?? "").replaceAll("`", ""),
    })),
  ].map((passage) => ({ ...passage, text: tidy(passage.text) }));
}

export function addSearchData({ course, addData }: Build): void {
  for (const language of course.settings.languages)
    addData(`search/${language}`, passagesOf(course, language));
}
