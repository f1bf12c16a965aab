import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";
import { BUILT_IN_ROOT } from "../../src/course/folders.ts";

export const projectFile = (path: string): string => readFileSync(join(BUILT_IN_ROOT, path), "utf8");

/** The code in the first editor inside `scope`, whichever kind of editor it is. */
export async function codeIn(scope: Locator): Promise<string> {
  return (await scope.locator(".code-sheet pre").first().textContent())?.slice(0, -1) ?? "";
}

/** Waits for Monaco, and puts the cursor at the end of its code. */
export async function enterEditor(scope: Locator): Promise<void> {
  await scope.locator(".code-editor").first().scrollIntoViewIfNeeded();
  await scope.locator(".monaco-editor .view-lines").first().click();
  await scope.page().keyboard.press("Control+End");
}

/** Replaces the code. Monaco closes any bracket that `source` leaves open. */
export async function retype(scope: Locator, source: string): Promise<void> {
  await enterEditor(scope);
  await scope.page().keyboard.press("Control+a");
  await scope.page().keyboard.press("Delete");
  await scope.page().keyboard.insertText(source);
  await expect.poll(() => codeIn(scope)).toBe(source);
}

/** An exercise, driven through its public interface. */
export function exerciseOn(page: Page, id: string) {
  const root = page.locator(`[data-exercise="${id}"]`);
  const button = (name: string) => root.getByRole("button", { name });
  const status = () => root.getAttribute("data-status");
  const open = (name: string, content: string | Buffer) =>
    root
      .locator("input[type=file]")
      .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
  async function verdict(): Promise<string | null> {
    await root.and(page.locator("[data-status=passed], [data-status=failed]")).waitFor();
    return status();
  }
  return {
    root,
    button,
    status,
    open,
    verdict,
    shows: (text: string | RegExp) => root.getByText(text).first().waitFor(),
    async check(name: string, content: string | Buffer): Promise<string | null> {
      await open(name, content);
      await button("Check").click();
      return verdict();
    },
  };
}
