import type { Settings } from "../../course/course.ts";
import { t } from "../../text/translate.ts";

export interface SiteLocale {
  tag: string;
  /** Where its pages are, from the site's root: `es/`, or `""` for the course's own locale. */
  folder: string;
}

/** What every page knows of its build from the start. */
interface Manifest {
  settings: Settings;
  /** The `folder` of this page's locale. */
  localeFolder: string;
  locales: SiteLocale[];
  /** Paths from the site's root, by name. */
  assets: Record<string, string>;
}

/** Set up by the page's script in a browser, and by the build on the server. */
export interface Page extends Manifest {
  /** The relative way from this page to the site's root: `./`, or `../../`. */
  root: string;
}

export function page(): Page {
  return (globalThis as unknown as { boardworkPage: Page }).boardworkPage;
}

export function settings(): Settings {
  return page().settings;
}

/** From `file://` a folder has no index, so a link to one names its `index.html`. */
export function withIndex(path: string): string {
  return path.replace(/^((?:[^?#]*\/)?)(?=$|[?#])/, "$1index.html");
}

/** A relative link to a page in this locale, such as `lessons/grids/#rows`. */
export function siteUrl(path: string): string {
  return page().root + page().localeFolder + withIndex(path);
}

/** A page's path within its locale, such as `lessons/grids/index.html`. */
export function pagePath({ pathname }: URL | Location = location): string {
  return pathname.slice(new URL(rootUrl() + page().localeFolder).pathname.length);
}

/** The absolute address of the site's root, ending in a slash. It is the same in every locale. */
export function rootUrl(): string {
  return new URL(page().root, location.href).href;
}

/** The relative address of what a build step added under `name`. A folder's ends in a slash. */
export function assetUrl(name: string): string {
  const path = page().assets[name];
  if (!path) throw new Error(t('This copy of the course does not include "{name}".', { name }));
  return page().root + path;
}

const scripts = new Map<string, Promise<void>>();

/** Runs a classic script once. One that failed to arrive is asked for again the next time. */
export function loadScript(url: string): Promise<void> {
  const loading =
    scripts.get(url) ??
    new Promise<void>((resolve, reject) => {
      const script = document.createElement("script");
      script.src = url;
      script.onload = () => resolve();
      script.onerror = () => {
        scripts.delete(url);
        script.remove();
        reject(
          new Error(t("Part of the course could not be loaded. Check your connection, or reload the page.")),
        );
      };
      document.head.append(script);
    });
  scripts.set(url, loading);
  return loading;
}
