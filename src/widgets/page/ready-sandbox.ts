import { LANGUAGE_NAMES, type Language } from "../../languages/language.ts";
import type { Sandbox } from "../../sandbox/sandbox.ts";
import { messageOf } from "../../text/input-error.ts";
import { t } from "../../text/translate.ts";
import { pageStore } from "../store/index.ts";
import { whenIdle } from "./idle.ts";
import { currentLanguage } from "./language.ts";
import { pageSandbox } from "./sandbox.ts";

async function warmSandbox(language: Language, spare = false): Promise<Sandbox> {
  const sandbox = await pageSandbox();
  await sandbox.warm(language, { spare });
  return sandbox;
}

/** The sandbox, once a run could start. Drafts are saved first, since a run can take the whole tab down. */
export function readySandbox(language: Language, signal: AbortSignal): Promise<Sandbox> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    signal.addEventListener("abort", () => reject(signal.reason));
    Promise.all([warmSandbox(language), pageStore().saved()]).then(([sandbox]) => resolve(sandbox), reject);
  });
}

/** Gets the language ready ahead of need. If it cannot load, the first run says so. A check needs a `spare` worker. */
export function warmUp(language: Language, { spare = true } = {}): void {
  warmSandbox(language, spare).catch(() => {});
}

/** Warms up the learner's language, and no other, while they read. Saved work may be what says which it is. */
export function warmUpWhenIdle(): void {
  void pageStore()
    .ready.then(whenIdle)
    .then(() => warmUp(currentLanguage(), { spare: false }));
}

export function loadTrouble(language: Language, error: unknown): string {
  const cause = messageOf(error).replace(/(?<!\p{Sentence_Terminal})$/u, ".");
  return t("{language} could not start. {cause} Your code is saved. Try again, or reload the page.", {
    language: LANGUAGE_NAMES[language],
    cause,
  });
}
