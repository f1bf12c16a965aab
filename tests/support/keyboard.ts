import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";

const MOST_STOPS = 300;

export async function pressKeys(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
}

/** Where the focus is, seen from `target`. It runs in the page. */
function focusFrom(target: Element) {
  const focus = document.activeElement as Element;
  const frame = focus.closest(".code-frame");
  const { left, right, top, bottom } = (frame ?? focus).getBoundingClientRect();
  return {
    arrived: target.contains(focus),
    key: target.compareDocumentPosition(focus) & Node.DOCUMENT_POSITION_FOLLOWING ? "Shift+Tab" : "Tab",
    inEditor: frame !== null,
    onScreen: right > 0 && bottom > 0 && left < innerWidth && top < innerHeight,
    html: focus.outerHTML.slice(0, 200),
  };
}

/** Gets to `target` as someone with no mouse does: by Tab, with Escape to leave an editor. Each stop must be on screen. */
export async function tabTo(target: Locator): Promise<void> {
  const page = target.page();
  let focus = await target.evaluate(focusFrom);
  for (let stop = 0; !focus.arrived; stop++) {
    if (stop === MOST_STOPS) throw new Error(`Tab never reached ${target}. The focus is on ${focus.html}`);
    if (focus.inEditor) await page.keyboard.press("Escape");
    await page.keyboard.press(focus.key);
    focus = await target.evaluate(focusFrom);
    expect(focus.onScreen, focus.html).toBe(true);
  }
}

export async function pressByKeyboard(target: Locator): Promise<void> {
  await tabTo(target);
  await target.page().keyboard.press("Enter");
}
