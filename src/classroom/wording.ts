import { LANGUAGE_NAMES } from "../languages/language.ts";
import type { Assignment } from "./formats/assignment.ts";

export const counted = (count: number, noun: string) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export function describeRules({ languages, hints, solutions, scoring }: Assignment): string {
  return [
    `Write in ${languages.map((language) => LANGUAGE_NAMES[language]).join(" or ")}.`,
    `Hints are ${hints ? "on" : "off"}, and model solutions are ${solutions ? "on" : "off"}.`,
    scoring === "share"
      ? "Each test passed earns part of the points."
      : "An exercise earns its points when every test passes.",
  ].join(" ");
}
