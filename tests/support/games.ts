import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Locator, Page } from "playwright-core";
import { BUILT_IN_ROOT } from "../../src/course/folders.ts";
import { EXTENSIONS, LANGUAGE_NAMES, type Language } from "../../src/languages/language.ts";
import type { Site } from "./browser.ts";

/** The shortest game of Reversi: Black wins 13 to 0. */
export const WIPE_OUT = ["e6", "f4", "e3", "f6", "g5", "d6", "e7", "f5", "c5"];

export function solutionOf(exercise: string, language: Language): string {
  return readFileSync(join(BUILT_IN_ROOT, "exercises", exercise, `solution.${EXTENSIONS[language]}`), "utf8");
}

/** A function of any arguments, whose body is one line. */
export function oneLiner(language: Language, name: string, python: string, typescript: string): string {
  return language === "python"
    ? `def ${name}(*args):\n    ${python}\n`
    : `function ${name}(...args) {\n  ${typescript}\n}\n`;
}

export function endless(language: Language, name: string): string {
  return oneLiner(language, name, "while True: pass", "while (true) {}");
}

export const button = (within: Page | Locator, name: string | RegExp) => within.getByRole("button", { name });

/** A learner with two tabs: one for exercises, and one for a game. */
export class Learner {
  readonly site: Site;
  readonly language: Language;
  readonly page: Page;
  readonly game: Locator;
  #desk?: Page;
  #files = 0;

  constructor(site: Site, language: Language, page: Page) {
    this.site = site;
    this.language = language;
    this.page = page;
    this.game = page.locator("[data-game]");
  }

  static async at(
    site: Site,
    language: Language,
    game: string,
    options?: Parameters<Site["open"]>[1],
  ): Promise<Learner> {
    const learner = new Learner(site, language, await site.open(`play/${game}/index.html`, options));
    await learner.settled();
    return learner;
  }

  /** Opens a file into an exercise's editor. */
  async write(exercise: string, source = solutionOf(exercise, this.language)): Promise<Locator> {
    this.#desk ??= await this.page.context().newPage();
    const url = new URL(`../../exercises/${exercise}/index.html`, this.page.url()).href;
    if (this.#desk.url() !== url) await this.#desk.goto(url);
    await this.#desk.bringToFront();
    const box = this.#desk.locator(`[data-exercise="${exercise}"]`);
    const name = `attempt-${++this.#files}.${EXTENSIONS[this.language]}`;
    await box
      .locator("input[type=file]")
      .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(source) });
    await box.getByText(`Opened ${name}`).waitFor();
    return box;
  }

  async pass(exercise: string): Promise<void> {
    const box = await this.write(exercise);
    await box.getByRole("button", { name: "Check", exact: true }).click();
    await box.and(box.page().locator('[data-status="passed"]')).waitFor();
  }

  /** Comes back to the game, with all that has been written so far. */
  async reload(): Promise<void> {
    await this.page.reload();
    await this.settled();
  }

  async switchOn(name: string): Promise<void> {
    await button(this.rule(name), `My ${LANGUAGE_NAMES[this.language]}`).click();
    await this.settled();
  }

  rule(name: string): Locator {
    return this.game.locator(`[data-rule="${name}"]`);
  }

  async callsOf(name: string): Promise<number> {
    const [text = "0"] = await this.rule(name).locator("summary").allTextContents();
    return Number(/\d+/.exec(text));
  }

  /** Waits until the game is ready for a move, or paused. */
  async settled(): Promise<void> {
    // A tab in the background draws once a second.
    await this.page.bringToFront();
    await this.page.locator('[data-game]:is([data-state="ready"], [data-state="paused"])').waitFor();
  }

  async press(name: string | RegExp): Promise<void> {
    await button(this.game, name).click();
    await this.settled();
  }

  status(): Promise<string> {
    return this.game.locator(".game-status").last().innerText();
  }

  pause(): Promise<string> {
    return this.game.locator(".game-pause").innerText();
  }
}
