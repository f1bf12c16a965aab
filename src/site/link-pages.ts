import { cpSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { directionOf } from "../text/node/catalogue.ts";
import { cachedText } from "./cache.ts";
import { pageFile, type Site } from "./site.ts";
import { mathsFinder } from "./styles/maths.ts";
import { siteStylesheet, widgetStylesheet } from "./styles/stylesheet.ts";

const MARKER = '<meta name="boardwork-assets">';

/** Data that grows with the course. Its paths are in a file of their own, which `loadData` reads when it needs one. */
const NUMEROUS = /^data\/(exercise|sheet)\//;

/** A chunk of more bytes is worth a request of its own, and is not copied into packs. Most are libraries, which locales share. */
const BIG_CHUNK = 20_000;
const ON_EVERY_PAGE = /-everywhere$|^(search|switches)$/;

/** Even a font inside a stylesheet takes a moment to decode. Text set before that would be set twice, and move. */
const AWAIT_FONTS =
  "(({style})=>{style.visibility='hidden';" +
  "Promise.allSettled([...document.fonts].map(font=>font.load())).then(()=>style.visibility='')" +
  "})(document.documentElement)";

/** Gives each page its stylesheets and scripts. Only a finished page shows which widgets it holds. */
export function linkPages(site: Site, pages: string[]): void {
  const { outDir, scripts, course, localeFolder, locales, paths, addFile, addUnlistedData } = site;
  cpSync(scripts.folder, join(outDir, "assets"), { recursive: true, force: false });
  const readStyles = (files: string[]) => cachedText(["widgets.css", files], () => widgetStylesheet(files));
  // No built page holds this widget: a class server adds it, and it fetches its own styles.
  paths["class.css"] = addFile("class.css", readStyles(scripts.widgets["live-class"]?.styles ?? []));
  const entries = Object.entries(paths);
  const assets = {
    ...Object.fromEntries(entries.filter(([name]) => !NUMEROUS.test(name))),
    "data/paths": addUnlistedData(
      "paths",
      Object.fromEntries(entries.filter(([name]) => NUMEROUS.test(name))),
    ),
  };
  const manifest = JSON.stringify({ settings: course.settings, localeFolder, locales, assets });
  const readChunks = (chunks: string[]) =>
    chunks.map((chunk) => readFileSync(join(scripts.folder, chunk), "utf8")).join("");
  const partsOf = (names: string[], part: "styles" | "chunks") => [
    ...new Set(names.toSorted().flatMap((name) => scripts.widgets[name]?.[part] ?? [])),
  ];
  // In the one script that all pages share, so that it is neither fetched nor stored again with each pack.
  const common = partsOf(
    Object.keys(scripts.widgets).filter((name) => ON_EVERY_PAGE.test(name)),
    "chunks",
  );
  const boot = addFile(
    "page.js",
    `self.boardworkPage={root:document.documentElement.dataset.root,...${manifest}};${scripts.boot}${readChunks(common)}`,
  );
  const { accent } = course.settings;
  const direction = directionOf(course.settings.locale);
  const shared = addFile(
    "site.css",
    cachedText(["site.css", accent, direction], () => siteStylesheet(accent, direction)),
  );
  const packs = new Map<string, string>();

  /** One file of all these parts. Pages with the same widgets share it. */
  const pack = (file: string, parts: string[], read: (parts: string[]) => string) =>
    packs.getOrInsertComputed(`${file} ${parts}`, () => addFile(file, read(parts)));

  const sizes = new Map<string, number>();
  const isBig = (chunk: string) =>
    sizes.getOrInsertComputed(chunk, () => statSync(join(scripts.folder, chunk)).size) > BIG_CHUNK;
  function scriptsFor(widgets: string[]): string {
    const chunks = partsOf(widgets, "chunks").filter((chunk) => !common.includes(chunk));
    const small = chunks.filter((chunk) => !isBig(chunk));
    const packed = small.length > 0 ? [basename(pack("widgets.js", small, readChunks))] : [];
    return [...packed, ...chunks.filter(isBig)].join(" ");
  }

  const hasMaths = mathsFinder(course);
  for (const page of pages.map((path) => pageFile(site, path))) {
    const html = readFileSync(join(outDir, page), "utf8");
    if (!html.includes(MARKER)) continue;
    const root = "../".repeat(page.split("/").length - 1);
    const widgets = [...html.matchAll(/<\w+ data-widget="([\w-]+)" data-when="(\w+)"/g)];
    const all = widgets.map(([, name = ""]) => name);
    const atOnce = widgets.flatMap(([, name = "", when]) => (when === "now" ? name : []));
    const tags = [
      `<link rel="stylesheet" href="${root}${shared}">`,
      `<link rel="stylesheet" href="${root}${pack("widgets.css", partsOf(all, "styles"), readStyles)}">`,
      hasMaths(html) ? `<link rel="stylesheet" href="${root}${paths["maths.css"]}">` : "",
      `<script defer src="${root}${boot}" data-pack="${scriptsFor(atOnce)}"></script>`,
      `<script>${AWAIT_FONTS}</script>`,
    ];
    writeFileSync(
      join(outDir, page),
      html.replace(MARKER, () => tags.join("")),
    );
  }
}
