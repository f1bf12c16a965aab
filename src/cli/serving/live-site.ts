import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import type { ServerResponse } from "node:http";
import { join } from "node:path";
import { workFolder } from "../../course/folders.ts";
import { buildSite } from "../../site/build.ts";
import { openWholeCourse } from "../open-course.ts";
import { print, printError } from "../terminal.ts";
import { fileIn, pathOf, sendFile, sendNotice, TYPES } from "./files.ts";
import { sourcesOf } from "./fresh-build.ts";
import type { Handler } from "./listen.ts";

const LOOK_EVERY = 250;
const RELOAD_SCRIPT = readFileSync(join(import.meta.dirname, "reload.js"));

/** Changes with any edit. Looking, unlike watching, works on shared drives and with editors that save by renaming. */
function stampOf(root: string): string {
  return sourcesOf(root)
    .map((file) => `${file} ${statSync(file, { throwIfNoEntry: false })?.ctimeMs}`)
    .join();
}

/** A site that follows its course's files. After an edit, the pages that are open are built first and alone. */
export async function liveSite(root: string): Promise<Handler> {
  mkdirSync(workFolder(root), { recursive: true });
  const work = mkdtempSync(join(workFolder(root), "dev-"));
  process.on("exit", () => rmSync(work, { recursive: true, force: true }));
  const outDir = join(work, "site");
  const listeners = new Map<ServerResponse, string>();
  const state = { build: "", notice: "" };
  let stamp = "";
  let whole = false;
  let turn = Promise.resolve();

  function announce(news: Partial<typeof state>, to = [...listeners.keys()]): void {
    Object.assign(state, news);
    for (const response of to) response.write(`data: ${JSON.stringify(state)}\n\n`);
  }

  async function update(needsWhole: boolean): Promise<void> {
    const now = stampOf(root);
    const edited = now !== stamp;
    if (!edited && (whole || !needsWhole || state.notice)) return;
    stamp = now;
    const started = performance.now();
    const only = needsWhole || listeners.size === 0 ? undefined : [...listeners.values()];
    if (edited) announce({ notice: "Building…" });
    try {
      await buildSite({ course: openWholeCourse(), outDir, only });
      whole = !only;
      if (edited) announce({ build: String(Date.now()), notice: "" });
      print(`Built in ${((performance.now() - started) / 1000).toFixed(1)} s.`);
    } catch (error) {
      const { message } = error as Error;
      printError(message);
      announce({ notice: `${message}\n\nMend it and save, and this page will reload.` });
    }
  }

  const catchUp = (needsWhole = false) => (turn = turn.then(() => update(needsWhole)));
  const look = () => setTimeout(() => catchUp().then(look), LOOK_EVERY);
  await catchUp();
  look();

  return async (request, response) => {
    const path = pathOf(request);
    if (path === "/.dev/reload.js")
      return void response.writeHead(200, { "content-type": TYPES[".js"] }).end(RELOAD_SCRIPT);
    if (path === "/.dev/events") {
      const page = new URLSearchParams(request.url?.split("?")[1]).get("page") ?? "";
      listeners.set(response, page.replace(/\/$/, "/index.html"));
      response
        .on("close", () => listeners.delete(response))
        .writeHead(200, { "content-type": "text/event-stream" });
      return announce({}, [response]);
    }
    const file = fileIn(outDir, path);
    const isPage = path?.endsWith("/index.html");
    await (isPage ? catchUp() : turn);
    if (file && !existsSync(file) && !path?.startsWith("/favicon")) await catchUp(true);
    if (!file || !isPage) return sendFile(outDir, request, response);
    const script = `<script src="/.dev/reload.js" data-build="${state.build}"></script>`;
    if (existsSync(file)) {
      response
        .writeHead(200, { "content-type": TYPES[".html"], "cache-control": "no-store" })
        .end(readFileSync(file, "utf8") + script);
    } else if (state.notice) sendNotice(response, 500, "The course cannot be built yet", script);
    else
      sendNotice(
        response,
        404,
        "No such page",
        `<p><a href="/">Go to the start of the course</a>.</p>${script}`,
      );
  };
}
