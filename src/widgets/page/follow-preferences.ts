import { keys } from "../../progress/keys.ts";
import { pageStore } from "../store/index.ts";
import { defaultLanguage } from "./language.ts";
import { showRootSetting } from "./root-setting.ts";
import { page, settings } from "./site.ts";

/**
 * From `file://`, Firefox gives each page its own localStorage, so a page cannot read the preferences before
 * its first paint. The link that leads to it carries them, and the page's first script takes them off again.
 */
function carryInLink({ target }: MouseEvent): void {
  const link = target instanceof Element ? target.closest("a") : null;
  if (link?.protocol !== "file:" || !link.pathname.endsWith(".html") || link.search) return;
  if (link.pathname === location.pathname) return;
  const { language, theme } = document.documentElement.dataset;
  const plain = link.getAttribute("href") ?? "";
  link.search = `look=${language}.${theme ?? ""}`;
  setTimeout(() => link.setAttribute("href", plain));
}

const localeSwitch = () => import("./switch-locale.ts");

/** A page opens in the locale that its reader chose. One that is open already stays as it is. */
function followLocale(): void {
  const { place } = document.documentElement.dataset;
  const store = pageStore();
  if (place !== undefined) void localeSwitch().then(({ arrive }) => arrive(place));
  else {
    void store.ready.then(async () => {
      const { locale } = store.preferences;
      if (locale && locale !== settings().locale) await (await localeSwitch()).switchLocale(locale);
    });
  }
  document.querySelector<HTMLElement>(".locale-switch")?.addEventListener("click", (event) => {
    const link = (event.target as Element).closest("a");
    if (!link) return;
    // For a new tab, and in case the script cannot be had.
    link.search = `${location.search && `${location.search}&`}place=`;
    link.hash = location.hash;
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    localeSwitch().then(
      ({ switchLocale }) => switchLocale(link.hreflang),
      () => location.replace(link.href),
    );
  });
}

/** Keeps the page in the language and theme that the store holds: another tab or profile may change them. */
export function followPreferences(): () => void {
  const store = pageStore();
  const follow = () => {
    if (!store.isLoaded()) return;
    const { language, theme } = store.preferences;
    showRootSetting("language", settings().languages.find((each) => each === language) ?? defaultLanguage());
    showRootSetting("theme", theme ?? "system");
  };
  if (navigator.userAgent.includes("Firefox")) addEventListener("click", carryInLink);
  follow();
  if (page().locales.length > 1) followLocale();
  return store.subscribe((change) => {
    if (change.status || change.keys.includes(keys.setting("preferences"))) follow();
  });
}
