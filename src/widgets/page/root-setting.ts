import { pageStore } from "../store/index.ts";

/** The language and the theme are attributes of `<html>`, so that CSS acts on them. The store remembers them. */
export type RootSetting = "language" | "theme";

export function showRootSetting(name: RootSetting, value: string): void {
  if (document.documentElement.dataset[name] === value) return;
  document.documentElement.dataset[name] = value;
  dispatchEvent(new Event(`boardwork:${name}`));
}

export function setRootSetting(name: RootSetting, value: string): void {
  showRootSetting(name, value);
  pageStore().setPreferences({ [name]: value });
}

export function onRootSetting(name: RootSetting, listener: () => void): () => void {
  addEventListener(`boardwork:${name}`, listener);
  return () => removeEventListener(`boardwork:${name}`, listener);
}
