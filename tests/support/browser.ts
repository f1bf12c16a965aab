import { join, sep } from "node:path";
import { pathToFileURL } from "node:url";
import type { Browser, BrowserContext, BrowserContextOptions, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { builtSite } from "./build.ts";
import { launchBrowser, SCHOOL_HOST } from "./launch.ts";
import { type Server, serveFolder } from "./server.ts";

export const HOSTINGS = ["http", "file"] as const;
export type Hosting = (typeof HOSTINGS)[number];

interface VisitOptions extends BrowserContextOptions {
  over?: Hosting;
  /** Opens another tab of this context, in place of a fresh one. */
  context?: BrowserContext;
}

export interface Browsing {
  browser: Browser;
  /** Uncaught errors and requests to other hosts. Any left at a test's end fail it. */
  faults: string[];
  /** A browser profile with nothing stored. It is closed after the test. */
  newContext(options?: BrowserContextOptions): Promise<BrowserContext>;
}

export interface Site extends Browsing {
  folder: string;
  server: Server;
  url(path?: string, over?: Hosting): string;
  open(path?: string, options?: VisitOptions): Promise<Page>;
}

function isLocal(address: string): boolean {
  const { protocol, hostname } = new URL(address);
  return !/^(http|ws)s?:$/.test(protocol) || ["127.0.0.1", "localhost", SCHOOL_HOST].includes(hostname);
}

/** One browser for a test file. Call it outside any test; use what it returns inside them. */
export function useBrowser(kind?: { whole: boolean }): Browsing {
  const contexts: BrowserContext[] = [];
  const browsing = { faults: [] as string[] } as Browsing;
  browsing.newContext = async (options) => {
    const context = await browsing.browser.newContext({ viewport: { width: 1280, height: 900 }, ...options });
    contexts.push(context);
    context.setDefaultTimeout(60_000);
    context.on("weberror", (event) =>
      browsing.faults.push(`Uncaught: ${event.error().stack || event.error().message}`),
    );
    context.on("request", (request) => {
      if (!isLocal(request.url())) browsing.faults.push(`Request to another host: ${request.url()}`);
    });
    return context;
  };
  beforeAll(async () => {
    browsing.browser = await launchBrowser(kind);
  });
  afterEach(async () => {
    const faults = browsing.faults.splice(0);
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    browsing.faults.length = 0;
    expect(faults).toEqual([]);
  });
  afterAll(() => browsing.browser?.close());
  return browsing;
}

/** A browser, and a built site to visit with it: the built-in course's, unless `folder` gives another. */
export function useSite(folder: () => string | Promise<string> = builtSite): Site {
  const site = useBrowser() as Site;
  site.url = (path = "index.html", over = "http") =>
    (over === "http" ? site.server.url : pathToFileURL(join(site.folder, sep)).href) + path;
  site.open = async (path, { over, context, ...options } = {}) => {
    const page = await (context ?? (await site.newContext(options))).newPage();
    await page.goto(site.url(path, over));
    return page;
  };
  beforeAll(async () => {
    site.folder = await folder();
    site.server = await serveFolder(site.folder);
  });
  afterAll(() => site.server?.close());
  return site;
}
