import { t } from "../../../../text/translate.ts";
import type { Clue } from "../../../../tutor/diagnosis.ts";
import type { Tutoring } from "./use-tutor.ts";

/** What may be shown so far, in order. With no diagnosis, a failing call is all there is. */
export function cluesOf(
  { phase, kind, clues = [], call }: Tutoring,
  solutions: boolean,
): { step: Clue["step"] | "call"; text: string }[] {
  if (phase !== "done" || kind || clues.length > 0 || !call)
    return clues.filter(({ step }) => solutions || step !== "change");
  const text = !call.answers
    ? t("Start with `{call}`, from a test that fails.", { call: call.text })
    : call.text
      ? t("Start with what happens when you type `{input}`.", { input: call.text })
      : t("Follow your program one step at a time, and watch what it does.");
  return [{ step: "call", text }];
}

/** The few words beside the button. */
export function statusOf(tutor: Tutoring, seen: number, solutions: boolean): string {
  if (tutor.phase === "looking") return t("Looking…", {}, "the tutor, for a fault");
  if (tutor.phase === "stopped") return t("The tutor has stopped.");
  if (tutor.phase === "trouble") return t("The tutor could not start. Try again.");
  if (!tutor.kind) return t("The tutor found nothing more.");
  if (seen < cluesOf(tutor, solutions).length) return t("Each clue counts as a hint.");
  return seen < cluesOf(tutor, true).length
    ? t("Solutions are turned off, so the change itself is not shown.")
    : t("That is the last clue.");
}
