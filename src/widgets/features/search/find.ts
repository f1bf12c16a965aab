import MiniSearch from "minisearch";

/** One section of a lesson, one exercise or one term. */
export interface Passage {
  title: string;
  /** Where it is, such as its lesson's title. */
  within: string;
  /** From the site's root. */
  path: string;
  text: string;
}

export interface Found extends Passage {
  /** Some of the text round the first match. Every second piece is a match. */
  excerpt: string[];
}

const MOST = 12;
const BEFORE = 45;
const LENGTH = 160;

/** Scripts that put no spaces between words. */
const UNSPACED = "[\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}ー]";
const LETTER = `(?:(?!${UNSPACED})[\\p{L}\\p{M}\\p{N}])`;
/** Words, and the operators that a beginner may want to look up. Without spaces, each two letters stand for a word. */
const TOKEN = new RegExp(`(?=(${UNSPACED}{1,2})).|${LETTER}+|[=!<>+-]==?|//|&&|\\|\\||=>|\\?\\?|%`, "gu");

/** Letter for letter, so that a place in the result is the same place in composed text. */
const withoutAccents = (text: string) =>
  text.replace(/[\p{sc=Latin}\p{sc=Greek}]/gu, (letter) => [...letter.normalize("NFD")][0] ?? letter);

const tokenize = (text: string) =>
  [...withoutAccents(text.normalize()).matchAll(TOKEN)].map(([token, pair]) => pair ?? token);

function excerptOf(text: string, terms: string[]): string[] {
  const escaped = terms.toSorted((a, b) => b.length - a.length).map((term) => term.replace(/[|+?]/g, "\\$&"));
  const pattern = new RegExp(`(?:(?<!${LETTER})|(?=${UNSPACED}))(${escaped.join("|")})`, "iu");
  const match = withoutAccents(text).search(pattern);
  const start = match > BEFORE ? Math.min(match, text.indexOf(" ", match - BEFORE) + 1 || match - BEFORE) : 0;
  const end = start + LENGTH;
  const shown = `${start > 0 ? "…" : ""}${text.slice(start, end)}${end < text.length ? "…" : ""}`;
  let at = 0;
  return withoutAccents(shown)
    .split(pattern)
    .map(({ length }) => {
      at += length;
      return shown.slice(at - length, at);
    });
}

export function createFinder(passages: Passage[]): (query: string) => Found[] {
  const index = new MiniSearch({ fields: ["title", "text"], tokenize });
  index.addAll(passages.map((passage, id) => ({ ...passage, id })));
  const options = { boost: { title: 4 }, prefix: true, combineWith: "AND" } as const;
  return (query) => {
    const exact = index.search(query, options);
    // Only then allow for a slip of the finger, or a word too many.
    const results =
      exact.length > 0 ? exact : index.search(query, { ...options, fuzzy: 0.25, combineWith: "OR" });
    return results.slice(0, MOST).flatMap(({ id, terms }) => {
      const passage = passages[id];
      return passage ? { ...passage, excerpt: excerptOf(passage.text.normalize(), terms) } : [];
    });
  };
}
