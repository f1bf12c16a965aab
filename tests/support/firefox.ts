import { type Browser, launch, type Page } from "puppeteer-core";
import { afterAll, beforeAll, expect } from "vitest";
import { findOnPath } from "./launch.ts";

/** Firefox as a user has it, over WebDriver BiDi: Playwright drives only its own patched build. */
function launchFirefox(): Promise<Browser> {
  const executablePath = findOnPath("firefox-esr", "firefox");
  if (!executablePath) throw new Error("No Firefox found. On Debian, install firefox-esr.");
  return launch({
    browser: "firefox",
    executablePath,
    defaultViewport: { width: 1280, height: 900 },
    timeout: 120_000,
    extraPrefsFirefox: {
      // Puppeteer turns this off, which would hide what a `file://` copy is up against.
      "security.fileuri.strict_origin_policy": true,
      // Keep Firefox from calling home.
      "network.dns.disabled": true,
      "network.captive-portal-service.enabled": false,
      "network.connectivity-service.enabled": false,
    },
  });
}

/** One Firefox for a test file. Call it outside any test; use what it returns inside them. */
export function useFirefox(): { browser: Browser } {
  const firefox = {} as { browser: Browser };
  beforeAll(async () => {
    firefox.browser = await launchFirefox();
  });
  afterAll(() => firefox.browser?.close());
  return firefox;
}

/**
 * Use this in place of `page.goto`. If a frame of the old page is still loading, Firefox's driver reports the end of
 * that load as the failure of the whole navigation, which in fact goes on. So the page itself is asked where it is.
 */
export async function visit(page: Page, url: string): Promise<void> {
  await page.evaluate("void (document.left = true)");
  await page.goto(url).catch((error) => {
    if (!String(error).includes("NS_BINDING_ABORTED")) throw error;
  });
  await expect
    .poll(() => page.evaluate("[location.href, document.readyState, 'left' in document]"))
    .toEqual([url, "complete", false]);
}
