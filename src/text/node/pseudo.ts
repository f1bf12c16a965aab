import { type MessageFormatElement, parse, TYPE } from "@formatjs/icu-messageformat-parser";

/** English with an accent on every letter, so that text which is not a message stands out. */
export const PSEUDO_LOCALE = "en-XA";

/** English that runs from right to left, for trying the layout. */
export const MIRRORED_LOCALE = "ar-XB";

const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED = "áƀçðéƒĝĥíĵķĺɱñöþǫŕšţüṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹṀÑÖÞǪŔŠŢÜṼŴẊÝŽ";
/** Code in backticks, and tags, stay as they are. */
const LETTERS = /`[^`]*`|<\/?\w+>|[a-z]/gi;

/** Where a message's words are, as against its arguments and ICU's keywords. */
function wordRanges(elements: MessageFormatElement[]): [from: number, to: number][] {
  return elements.flatMap((element) => {
    if ("options" in element) return Object.values(element.options).flatMap(({ value }) => wordRanges(value));
    const { type, location } = element;
    return type === TYPE.literal && location ? [[location.start.offset, location.end.offset]] : [];
  });
}

/** The brackets show where a message starts and ends, and so give away one that is glued to another or cut off. */
export function pseudoTranslation(english: string): string {
  const ranges = wordRanges(parse(english, { ignoreTag: true, captureLocation: true }));
  const accented = english.replace(LETTERS, (text, at: number) => {
    const isWord = text.length === 1 && ranges.some(([from, to]) => from <= at && at < to);
    return isWord ? ACCENTED.charAt(PLAIN.indexOf(text)) : text;
  });
  return `⟦${accented}⟧`;
}

/** Each word gets a right-to-left override, between marks that make it behave like a word of Arabic. */
export function mirroredTranslation(english: string): string {
  const ranges = wordRanges(parse(english, { ignoreTag: true, captureLocation: true }));
  return english.replace(/`[^`]*`|<\/?\w+>|([a-z]+)/gi, (text, word: string | undefined, at: number) =>
    word && ranges.some(([from, to]) => from <= at && at < to) ? `\u200f\u202e${word}\u202c\u200f` : text,
  );
}
