import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Locator, Page } from "playwright-core";

export const samplePath = (name: string) => join(import.meta.dirname, "../samples", name);

export const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole("button", { name, exact: true });

/** The code in an editor, whether Monaco has mounted or not. */
export async function codeIn(within: Page | Locator): Promise<string> {
  return ((await within.locator(".code-sheet > pre").first().textContent()) ?? "").trimEnd();
}

/** Replaces an editor's code by keyboard. It needs the plain editor, which a context with `hasTouch` gets. */
export async function typeCode(within: Page | Locator, code: string): Promise<void> {
  await within.locator(".code-sheet textarea").first().fill(code);
}

export async function download(
  page: Page,
  control: Locator,
): Promise<{ name: string; mimeType: string; buffer: Buffer }> {
  const [file] = await Promise.all([page.waitForEvent("download"), control.click()]);
  const buffer = await readFile(await file.path());
  return { name: file.suggestedFilename(), mimeType: "application/octet-stream", buffer };
}

export async function chooseFile(
  within: Page | Locator,
  name: string,
  content: string | Buffer,
): Promise<void> {
  const file = { name, mimeType: "application/octet-stream", buffer: Buffer.from(content) };
  await within.locator("[data-ready] input[type=file]").first().setInputFiles(file);
}
