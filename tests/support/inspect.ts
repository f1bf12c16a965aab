import { join } from "node:path";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { accessibilityFaults } from "./axe.ts";
import { cutOff } from "./cut-off.ts";

interface Look {
  width: number;
  height: number;
  colorScheme: "light" | "dark";
  /** Axe runs whole on a laptop. On the others it runs the rules that a theme or a width can change. */
  rules?: string[];
}

const LAPTOP: Look = { width: 1366, height: 657, colorScheme: "light" };
const DARK: Look = { ...LAPTOP, colorScheme: "dark", rules: ["color-contrast", "link-in-text-block"] };
/** 1280 pixels at 200% zoom. */
const ZOOMED: Look = { ...DARK, width: 640, rules: [] };
const PHONE: Look = {
  ...LAPTOP,
  width: 375,
  height: 800,
  rules: ["target-size", "scrollable-region-focusable"],
};

export const ALL_LOOKS = [DARK, ZOOMED, PHONE, LAPTOP];
export const LIGHT_LOOKS = [PHONE, LAPTOP];

/** Axe, and words that are cut off, in each look. With `BOARDWORK_SCREENSHOTS` it saves a picture of each. */
export async function inspect(page: Page, view: string, looks = ALL_LOOKS): Promise<void> {
  const screenshots = process.env.BOARDWORK_SCREENSHOTS;
  for (const { width, height, colorScheme, rules } of looks) {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ colorScheme });
    // Or axe takes a button that has scrolled half under the header for one that is too small.
    await page.evaluate(() => scrollTo({ top: 0, behavior: "instant" }));
    await page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
    const look = `${view}.${width}.${colorScheme}`;
    const faults = await cutOff(page);
    if (rules?.length !== 0) faults.push(...(await accessibilityFaults(page, rules)));
    expect.soft(faults, look).toEqual([]);
    if (!screenshots) continue;
    const fullPage = (await page.getByRole("dialog").count()) === 0;
    await page.screenshot({ path: join(screenshots, `${look}.png`), fullPage });
  }
}
