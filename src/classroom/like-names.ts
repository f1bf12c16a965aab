import { distance } from "fastest-levenshtein";

/** Names that are further apart than this are not offered. */
const FURTHEST = 0.35;
/** How far apart two names are, at most, if one is short for the other. */
const SHORTENED = 0.3;

/** A name's bare words, in each of the forms that are compared. */
interface Spelling {
  words: string[];
  forwards: string;
  backwards: string;
  sorted: string;
}

const spell = (words: string[]): Spelling => ({
  words,
  forwards: words.join(""),
  backwards: words.toReversed().join(""),
  sorted: words.toSorted().join(""),
});

function isShortened(a: string[], b: string[]): boolean {
  const short = a.length <= b.length ? a : b;
  const long = short === a ? b : a;
  return short.every((word) => long.some((other) => other.startsWith(word) || word.startsWith(other)));
}

/** The edits between two names in their best order, as a share of the longer. */
function apart(a: Spelling, b: Spelling): number {
  const triedAlready = a.sorted === a.forwards && (b.sorted === b.forwards || b.sorted === b.backwards);
  const edits = Math.min(
    distance(a.forwards, b.forwards),
    distance(a.forwards, b.backwards),
    triedAlready ? Number.POSITIVE_INFINITY : distance(a.sorted, b.sorted),
  );
  return edits / Math.max(a.forwards.length, b.forwards.length, 1);
}

/** From 0, for names that differ in accents alone, to 1 for names with nothing in common. */
export const unlikeness = (a: string[], b: string[]) =>
  Math.min(apart(spell(a), spell(b)), isShortened(a, b) ? SHORTENED : 1);

function bitCount(bits: number): number {
  const twos = bits - ((bits >>> 1) & 0x55555555);
  const fours = (twos & 0x33333333) + ((twos >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** A name's letters, and those that it has twice, as sets of bits. Letters that share a bit only make names seem more alike. */
function lettersOf(text: string): { once: number; twice: number } {
  let [once, twice] = [0, 0];
  for (let i = 0; i < text.length; i++) {
    const letter = 1 << text.charCodeAt(i);
    twice |= once & letter;
    once |= letter;
  }
  return { once, twice };
}

/** Each two neighbouring letters of some texts, as a number. */
function pairsIn(texts: string[]): number[] {
  const pairs: number[] = [];
  for (const text of texts)
    for (let i = 1; i < text.length; i++) pairs.push(text.charCodeAt(i - 1) * 8191 + text.charCodeAt(i));
  return pairs;
}

/** How much of a word's start is looked up. */
const START = 2;
const isBrief = (words: string[]) => words.length === 0 || words.some(({ length }) => length < START);

/** The nearest few so far. Of two that are as near, the earlier on the list comes first. */
class Nearest {
  found: { place: number; gap: number }[] = [];
  /** Nobody who is further away than this can be among them. */
  reach = FURTHEST;
  readonly #most: number;

  constructor(most: number) {
    this.#most = most;
  }

  offer(place: number, gap: number): void {
    if (gap > this.reach || this.found.some((one) => one.place === place && one.gap <= gap)) return;
    this.found = [...this.found.filter((one) => one.place !== place), { place, gap }]
      .sort((a, b) => a.gap - b.gap || a.place - b.place)
      .slice(0, this.#most);
    this.reach = this.found[this.#most - 1]?.gap ?? FURTHEST;
  }
}

/** Finds like names on a list. The result is that of `unlikeness` with every name, but few are compared. */
export class LikeNames {
  readonly #names: Spelling[];
  readonly #letters: ReturnType<typeof lettersOf>[];
  readonly #lengths: Int32Array;
  readonly #wordCounts: Int32Array;
  readonly #shared: Int32Array;
  /** The places of the names with a pair of letters within a word, once for each time that it is there. */
  readonly #byPair = new Map<number, number[]>();
  /** Likewise for the start of a word. */
  readonly #byStart = new Map<string, number[]>();
  /** The places of the names that have no word, or one that is shorter than a start. */
  readonly #brief: number[] = [];

  /** Each name is its bare words. */
  constructor(names: string[][]) {
    this.#names = names.map(spell);
    this.#letters = this.#names.map(({ forwards }) => lettersOf(forwards));
    this.#lengths = new Int32Array(this.#names.map(({ forwards }) => forwards.length));
    this.#wordCounts = new Int32Array(names.map((words) => words.length));
    this.#shared = new Int32Array(names.length);
    const none = () => [];
    names.forEach((words, place) => {
      for (const pair of pairsIn(words)) this.#byPair.getOrInsertComputed(pair, none).push(place);
      for (const word of words) this.#byStart.getOrInsertComputed(word.slice(0, START), none).push(place);
      if (isBrief(words)) this.#brief.push(place);
    });
  }

  /** The places on the list of the `most` names that are nearest to any of these. */
  nearestTo(names: string[][], most: number): number[] {
    const nearest = new Nearest(most);
    for (const words of names) {
      this.#offerSpeltAlike(spell(words), nearest);
      if (nearest.reach >= SHORTENED) this.#offerShortened(words, nearest);
    }
    return nearest.found.map(({ place }) => place);
  }

  #offerSpeltAlike(name: Spelling, nearest: Nearest): void {
    const [shared, lengths] = [this.#shared, this.#lengths];
    // The pairs across a listed name's words depend on their order, so all of those count as shared.
    shared.set(this.#wordCounts);
    for (const pair of new Set(pairsIn([name.forwards, name.sorted])))
      for (const place of this.#byPair.get(pair) ?? []) shared[place] = (shared[place] as number) + 1;

    const { length } = name.forwards;
    const { once, twice } = lettersOf(name.forwards);
    const byFewestEdits: number[][] = [];
    for (let place = 0; place < lengths.length; place++) {
      const listed = lengths[place] as number;
      const longer = Math.max(length, listed);
      // An edit breaks two pairs at most, and each letter that one name lacks takes an edit.
      const forPairs = (longer - Math.max(shared[place] as number, 1) + 1) >> 1;
      const allowed = FURTHEST * longer + 1e-9;
      if (forPairs > allowed) continue;
      const other = this.#letters[place] as ReturnType<typeof lettersOf>;
      const lacking = bitCount(other.once & ~once) + bitCount(other.twice & ~twice) + longer - listed;
      const spare = bitCount(once & ~other.once) + bitCount(twice & ~other.twice) + longer - length;
      const fewest = Math.max(forPairs, lacking, spare);
      if (fewest > allowed) continue;
      byFewestEdits[fewest] ??= [];
      byFewestEdits[fewest].push(place);
    }
    // The most promising go first, so that the rest are out of reach.
    byFewestEdits.forEach((places, fewest) => {
      for (const place of places) {
        if (fewest / Math.max(length, lengths[place] as number, 1) <= nearest.reach)
          nearest.offer(place, apart(name, this.#names[place] as Spelling));
      }
    });
  }

  #offerShortened(words: string[], nearest: Nearest): void {
    const offer = (place: number) => {
      if (isShortened(words, (this.#names[place] as Spelling).words)) nearest.offer(place, SHORTENED);
    };
    if (isBrief(words)) {
      for (const place of this.#names.keys()) offer(place);
      return;
    }
    this.#brief.forEach(offer);
    // Each word of the name with fewer starts as one of the other's does.
    const met = this.#shared.fill(0);
    for (const word of words) {
      for (const place of this.#byStart.get(word.slice(0, START)) ?? []) {
        met[place] = (met[place] as number) + 1;
        if (met[place] === Math.min(words.length, this.#wordCounts[place] as number)) offer(place);
      }
    }
  }
}
