import { useLayoutEffect, useState } from "preact/hooks";
import type { Language } from "../../languages/language.ts";
import { isHydrating } from "./hydrating.ts";
import { onRootSetting, setRootSetting } from "./root-setting.ts";
import { settings } from "./site.ts";

export function defaultLanguage(): Language {
  return settings().languages[0] ?? "python";
}

export function currentLanguage(): Language {
  const chosen = globalThis.document?.documentElement.dataset.language;
  return settings().languages.find((language) => language === chosen) ?? defaultLanguage();
}

/** Switches the whole site. A language that the course lacks is ignored. */
export function setLanguage(language: Language): void {
  if (settings().languages.includes(language)) setRootSetting("language", language);
}

function onLanguageChange(listener: (language: Language) => void): () => void {
  return onRootSetting("language", () => listener(currentLanguage()));
}

/** While hydrating, it gives the language that the server drew, and then the learner's before any paint. */
export function useLanguage(): Language {
  const [language, show] = useState(() => (isHydrating() ? defaultLanguage() : currentLanguage()));
  useLayoutEffect(() => {
    show(currentLanguage());
    return onLanguageChange(show);
  }, []);
  return language;
}
