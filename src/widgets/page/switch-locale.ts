import { pageStore } from "../store/index.ts";
import { readingPlace, returnTo } from "./reading-place.ts";
import { page, pagePath, settings, withIndex } from "./site.ts";

/**
 * Shows this page in another locale, once all that was typed is saved. The `place` in the address says that the reader
 * asked for that page, so it never sends them back. It replaces this one, which Back could only leave again.
 */
export async function switchLocale(tag: string): Promise<void> {
  const { root, locales } = page();
  const target = locales.find((each) => each.tag === tag);
  if (!target) return;
  const store = pageStore();
  await store.ready;
  if (store.preferences.locale !== tag) store.setPreferences({ locale: tag });
  await store.saved();
  const query = `${location.search ? `${location.search}&` : "?"}place=${readingPlace()}`;
  location.replace(root + target.folder + withIndex(pagePath()) + query + location.hash);
}

/** The other end of the switch. With scripts still loading, it was a plain link, and nothing has been stored yet. */
export async function arrive(place: string): Promise<void> {
  if (place) returnTo(place);
  const [store, { locale }] = [pageStore(), settings()];
  await store.ready;
  if (store.preferences.locale !== locale) store.setPreferences({ locale });
}
