import type { DataFile } from "../languages/data-files.ts";
import type { Language } from "../languages/language.ts";
import type { Document } from "./document.ts";
import type { Problem } from "./problem.ts";

export type ByLanguage<T> = Partial<Record<Language, T>>;

export type BoardKind = "tic-tac-toe" | "tetris" | "reversi" | "grid";

/** What `verify` asks of the order in which a course teaches. */
export interface RampRules {
  /** A model solution may use only what an earlier cell has shown. */
  shownFirst?: boolean;
  /** The fewest model solutions that must use each construct, and each name, that a cell shows. */
  practice?: { constructs?: number; names?: number };
  except?: string[];
}

/** `boardwork.json`, at the root of a course. */
export interface Settings {
  /** Permanent: saved work is kept under it. */
  id: string;
  title: string;
  /** One line for the home page: what the learner will build. */
  tagline: string;
  /** A BCP 47 tag: the language that the course is written in. */
  locale: string;
  /** The locales whose pages say that a model translated them, and that no native speaker has reviewed them. */
  machineTranslated?: string[];
  /** The first is the default. */
  languages: Language[];
  accent?: string;
  /** For each game, the exercise that supplies each of its functions. */
  games: Record<string, Record<string, string>>;
  /** Limits on the words between two things to do, which `verify` enforces. */
  pace?: { median: number; most: number };
  ramp?: RampRules;
}

export interface Mistake {
  file: string;
  language: Language;
  source: string;
  advice: string;
}

export const LEVELS = ["warm-up", "core", "stretch"] as const;
export const KINDS = ["write", "fix", "tests", "project"] as const;

/** One thing that a project must do. */
export interface ChecklistItem {
  /** A hash of its words, so it outlives a change of order. */
  id: string;
  /** Markdown. */
  text: ByLanguage<string>;
  /** By the tests. The rest is for a teacher. */
  checked: boolean;
}

/** What a lesson or an exercise gains in a translated course. */
interface Translated {
  /** Its MDX. Read it with `documentOf`. */
  document?: Document;
  /** Some of its text has no translation, and is the original's. */
  partlyTranslated?: true;
}

export interface Exercise extends Translated {
  id: string;
  /** The absolute path of its folder. */
  folder: string;
  title: string;
  level: (typeof LEVELS)[number];
  kind: (typeof KINDS)[number];
  /** Empty for a whole program. */
  names: string[];
  /** Names and constructs that an answer must avoid, and those that it must use. */
  forbid: ByLanguage<string[]>;
  require: ByLanguage<string[]>;
  aliases: Record<string, string[]>;
  keys: string[];
  /** As written; not transitive. */
  uses: string[];
  board?: BoardKind | "none";
  /** For one test, in milliseconds. */
  timeLimit: number;
  /** Markdown. */
  hints: ByLanguage<string>[];
  languages: Language[];
  starters: ByLanguage<string>;
  solutions: ByLanguage<string>;
  mistakes: Mistake[];
  /** In a `tests` exercise, the right program that the learner tests. */
  subjects?: ByLanguage<string>;
  /** Empty unless it is a project. */
  checklist: ChecklistItem[];
  /** It has no tests of ours: a `tests` exercise, or a project that is all for a teacher to mark. */
  suiteless: boolean;
  files?: DataFile[];
  hasPrivateSuite: boolean;
  /** Of the public suite and the course files that it imports. */
  suiteHash: string;
  /** In a translated course, its tests' names, their words and its advice, by their originals. */
  phrases?: Record<string, string>;
  /** The same for the private suite. Never for a build. */
  privatePhrases?: Record<string, string>;
}

export interface LessonCell {
  id: string;
  line: number;
  sources: ByLanguage<string>;
  /** Meant to end in an error. */
  fails: boolean;
  /** What `verify` types when the cell asks for input. Empty when it does not ask. */
  answers: string[];
  /** The output that a `<Predict>` promises. */
  prediction?: ByLanguage<string>;
}

/** The lesson and id that a cell or an activity first had. */
export interface Origin {
  lesson: string;
  id: string;
}

export interface Lesson extends Translated {
  id: string;
  /** The absolute path of its folder. */
  folder: string;
  title: string;
  /** The heading that it sits under in the outline. Empty if it is in none. */
  part: string;
  order: number;
  summary: string;
  goals: string[];
  /** Exercises whose functions its cells may call. */
  uses: string[];
  cells: LessonCell[];
  /** What its cells can open. */
  files?: DataFile[];
  /** In the order of the page. */
  exercises: string[];
  /** Exercises that belong to it, but that it does not show. */
  spare: string[];
  /** Ids of its predictions, choices and puzzles. */
  activities: string[];
  /** The activities that make up its quiz, each with the lesson that it tests. */
  quiz: { id: string; about: string }[];
  /** Of the cells and activities that were moved here, by id. */
  origins: Record<string, Origin>;
  /** For the anchor of a heading that it no longer has: `lesson`, `lesson#anchor` or `#anchor`. */
  movedHeadings: Record<string, string>;
  /** How long it takes, if it says. */
  minutes?: number;
  hasSecondHour: boolean;
  /** Whether it has a `notes.mdx` for teachers. */
  hasNotes: boolean;
  /** In a translated course. Read them with `documentOf`. */
  notes?: Document;
  notesPartlyTranslated?: true;
}

/** A piece of a lesson, in one language. */
export type Block =
  | { kind: "markdown"; text: string }
  | { kind: "cell"; id: string; source: string }
  | { kind: "exercise"; id: string }
  /** Follows the question of a choice or a puzzle: the place for the learner's answer. */
  | { kind: "answer"; id: string };

export interface GlossaryEntry {
  id: string;
  term: string;
  /** Markdown. */
  meaning: ByLanguage<string>;
}

interface Week {
  /** A lesson that is in several weeks is shared equally between them. */
  lessons: string[];
  homework: string[];
  optional: string[];
  note?: string;
}

export interface Route {
  title: string;
  about?: string;
  weeks: Week[];
  /** Topics of skipped lessons that the route does without, or that its notes have the teacher show. */
  except: string[];
  line: number;
}

/** A curriculum, and how much of each of its demands the course meets. */
export interface Curriculum {
  title: string;
  about?: string;
  items: {
    code?: string;
    asks: string;
    covered: "yes" | "partly" | "no";
    lessons: string[];
    note?: string;
  }[];
}

/** `lessons/plan.yaml`. Its texts are Markdown. */
export interface Plan {
  ages?: string;
  routes: Route[];
  standards: Curriculum[];
}

export interface Course {
  root: string;
  settings: Settings;
  /** In the order of the outline. */
  lessons: Lesson[];
  /** In the order in which the lessons set them; then the rest, by id. */
  exercises: Exercise[];
  glossary: GlossaryEntry[];
  plan?: Plan;
  /** Without games, a site has no `play/`, and a plain logo and cover. */
  hasGames: boolean;
  /** There when `settings.locale` is not the locale that the course was written in. */
  translation?: {
    from: string;
    /** Whether the title, the parts, the glossary or the plan lacks a translation. */
    partlyTranslated?: true;
    /** Files that cannot be read, and translations that cannot be used. */
    problems: Problem[];
  };
}
