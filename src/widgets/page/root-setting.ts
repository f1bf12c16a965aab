import { settings } from "./site.ts";

/**
 * The language and the theme are attributes of `<html>`, so that CSS acts on them. The store keeps them;
 * a copy in localStorage lets the next page set them before its first paint.
 */
export type RootSetting = "language" | "theme";

export function setRootSetting(name: RootSetting, value: string): void {
  try {
    localStorage.setItem(`boardwork:${settings().id}:${name}`, value);
  } catch {
    // Blocked storage only costs the head start.
  }
  if (document.documentElement.dataset[name] === value) return;
  document.documentElement.dataset[name] = value;
  dispatchEvent(new Event(`boardwork:${name}`));
}

export function onRootSetting(name: RootSetting, listener: () => void): () => void {
  addEventListener(`boardwork:${name}`, listener);
  return () => removeEventListener(`boardwork:${name}`, listener);
}
