import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

const NAMES = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome.exe",
  "msedge.exe",
];

/** Keep Chromium from calling home. */
export const CHROMIUM_FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

export function findOnPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export function findBrowser(): string | undefined {
  const chosen = process.env.BOARDWORK_BROWSER;
  return chosen ? (findOnPath(chosen) ?? chosen) : findOnPath(...NAMES);
}

/**
 * Chromium's headless shell draws no toolbar for each new profile, which makes it about a quarter quicker.
 * It cannot install a site, and it is not what learners run, so such tests and the benchmarks ask for the `whole` browser.
 */
export function launchBrowser({ whole = false } = {}): Promise<Browser> {
  const shell = whole || process.env.BOARDWORK_BROWSER ? undefined : findOnPath("chromium-headless-shell");
  const executablePath = shell ?? findBrowser();
  if (!executablePath)
    throw new Error("No browser found. Install Chromium or Chrome, or set BOARDWORK_BROWSER to its path.");
  return chromium.launch({ executablePath, args: CHROMIUM_FLAGS });
}
