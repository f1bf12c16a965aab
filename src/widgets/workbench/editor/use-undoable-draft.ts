import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ByLanguage } from "../../../course/course.ts";
import type { Language } from "../../../languages/language.ts";
import type { Reason } from "../../../progress/entry.ts";
import { t } from "../../../text/translate.ts";
import { announce } from "../../page/announce.ts";
import { type Draft, type Owner, pageStore, useDraft } from "../../store/index.ts";

/** The code has just been swapped for other code. */
interface Swap {
  language: Language;
  words: string;
  before: string;
  byAnotherTab?: boolean;
}

export interface UndoableDraft extends Pick<Draft, "source" | "edited" | "edit" | "history"> {
  language: Language;
  swap?: Swap;
  /** What is saved at this instant, which a render may not have caught up with. */
  latest(language: Language): string;
  replace(change: {
    source: string;
    reason: Reason;
    words: string;
    note?: string;
    language?: Language;
  }): void;
  reset(): void;
  undo(): void;
}

/** A draft that says so, and offers the way back, whenever anything but typing changes it. */
export function useUndoableDraft(
  owner: Owner,
  language: Language,
  starters: ByLanguage<{ source: string }>,
): UndoableDraft {
  const starterOf = (language: Language) => starters[language]?.source ?? "";
  const draft = useDraft(owner, language, starterOf(language));
  const latest = (language: Language) => pageStore().work.source(owner, language) ?? starterOf(language);
  const [swap, setSwap] = useState<Swap>();
  /** What this tab last saw or wrote. */
  const known = useRef<ByLanguage<string>>({});

  useLayoutEffect(() => {
    if (!draft.ready) return;
    const before = known.current[language];
    known.current[language] = latest(language);
    if (before === undefined || before === latest(language)) return;
    // While the other tab goes on typing, the way back still leads to this tab's own version.
    const words = t(
      "This code was changed in another tab, or on another computer. Your version from this tab is kept in History.",
    );
    setSwap((last) =>
      last?.byAnotherTab && last.language === language
        ? last
        : { language, words, before, byAnotherTab: true },
    );
  }, [draft.ready, draft.source, language]);

  const replace: UndoableDraft["replace"] = ({ source, reason, words, note, language: into = language }) => {
    const before = latest(into);
    known.current[into] = source;
    pageStore().work.replace(owner, into, source === starterOf(into) ? null : source, reason, note);
    setSwap({ language: into, words, before });
    announce(words);
  };
  return {
    language,
    source: draft.source,
    edited: draft.edited,
    history: draft.history,
    swap: swap?.language === language ? swap : undefined,
    latest,
    replace,
    edit(source) {
      known.current[language] = source;
      draft.edit(source);
      setSwap(undefined);
    },
    reset: () =>
      replace({ source: starterOf(language), reason: "reset", words: t("The starting code is back.") }),
    undo: () =>
      swap && replace({ source: swap.before, reason: "history", words: t("The code from before is back.") }),
  };
}
