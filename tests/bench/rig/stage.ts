import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type BrowserContext, chromium, type Page } from "playwright-core";
import { BUILT_IN_ROOT } from "../../../src/course/folders.ts";
import { builtSite } from "../../support/build.ts";
import { CHROMIUM_FLAGS, findBrowser } from "../../support/launch.ts";
import { writeSandboxPage } from "../../support/sandbox-page.ts";
import { serveWell } from "./server.ts";
import { slowDown } from "./slow.ts";

/** A page that holds nothing, for baselines to be loaded into. */
export const BLANK = "bare/blank.html";

export interface Visitor {
  open(path: string): Promise<Page>;
  /** The browser's processes. */
  processes(): Promise<{ type: string; id: number }[]>;
}

export interface Stage {
  /** Runs `visit` in a new browser with an empty profile on disk, as a first visit would be. */
  visit<T>(visit: (visitor: Visitor) => Promise<T>): Promise<T>;
}

/** Stock Pyodide, loaded as its guide says, up to a first result. */
export const bootStockPyodide = (page: Page): Promise<number> =>
  page.evaluate(async () => {
    const start = performance.now();
    await new Promise((onload) =>
      document.head.append(
        Object.assign(document.createElement("script"), { src: "/pyodide/pyodide.js", onload }),
      ),
    );
    globalThis.pyodide = await globalThis.loadPyodide();
    globalThis.pyodide.runPython("1 + 1");
    return performance.now() - start;
  });

async function visitorOf(context: BrowserContext, url: string): Promise<Visitor> {
  context.setDefaultTimeout(90_000);
  const page = context.pages()[0] ?? (await context.newPage());
  const session = await context.browser()?.newBrowserCDPSession();
  return {
    open: (path) => page.goto(url + path).then(() => page),
    processes: async () => (await session?.send("SystemInfo.getProcessInfo"))?.processInfo ?? [],
  };
}

/** Serves the built site (`site/`), a page with the sandbox alone (`bare/`) and the baselines. `slow` is a school laptop. */
export async function withStage(slow: boolean, use: (stage: Stage) => Promise<void>): Promise<void> {
  const scratch = mkdtempSync(join(tmpdir(), "boardwork-bench-"));
  const bare = await writeSandboxPage(join(scratch, "bare"));
  writeFileSync(join(bare, "blank.html"), "<!doctype html><body>");
  const modules = join(BUILT_IN_ROOT, "node_modules");
  const folders = {
    site: await builtSite(),
    bare,
    pyodide: join(modules, "pyodide"),
    monaco: join(modules, "monaco-editor"),
  };
  const server = await serveWell(folders, slow ? 10_000_000 : undefined);

  async function visit<T>(action: (visitor: Visitor) => Promise<T>): Promise<T> {
    const profile = mkdtempSync(join(scratch, "profile-"));
    const options = {
      executablePath: findBrowser(),
      args: CHROMIUM_FLAGS,
      viewport: { width: 1280, height: 900 },
    };
    const context = await chromium.launchPersistentContext(profile, options);
    const visitor = await visitorOf(context, server.url);
    const leader = (await visitor.processes()).find(({ type }) => type === "browser")?.id;
    if (!leader) throw new Error("The browser did not name its process");
    const speedUp = slow ? slowDown(leader) : () => {};
    try {
      return await action(visitor);
    } finally {
      speedUp();
      await context.close();
    }
  }

  try {
    await use({ visit });
  } finally {
    server.close();
    rmSync(scratch, { recursive: true, force: true });
  }
}
