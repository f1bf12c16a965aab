import type { Language } from "../../languages/language.ts";

/** Each is absent until it is chosen. */
export interface Preferences {
  language?: Language;
  /** A BCP 47 tag. Pages in another locale lead on to this one. */
  locale?: string;
  theme?: "light" | "dark";
  plainEditor?: boolean;
}

/** localStorage holds a copy of the preferences under this key, as JSON, for a script to read before first paint. */
const preferencesKey = (course: string) => `boardwork:${course}:preferences`;

export function readEarlyPreferences(course: string): Preferences {
  try {
    return { ...JSON.parse(localStorage.getItem(preferencesKey(course)) ?? "{}") };
  } catch {
    return {};
  }
}

export function writeEarlyPreferences(course: string, preferences: Preferences): void {
  try {
    localStorage.setItem(preferencesKey(course), JSON.stringify(preferences));
  } catch {
    // They are in the database too, and apply once that has answered.
  }
}
