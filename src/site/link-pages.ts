import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { filesUnder } from "./files.ts";
import type { Site } from "./site.ts";
import { siteStylesheet, widgetStylesheet } from "./styles/stylesheet.ts";

const MARKER = '<meta name="boardwork-assets">';

/** Even a font inside a stylesheet takes a moment to decode. Text set before that would be set twice, and move. */
const AWAIT_FONTS =
  "(({style})=>{style.visibility='hidden';" +
  "Promise.allSettled([...document.fonts].map(font=>font.load())).then(()=>style.visibility='')" +
  "})(document.documentElement)";

/** Gives each page its stylesheets and scripts. Only a finished page shows which widgets it holds. */
export function linkPages({ outDir, scripts, course, paths, addFile }: Site): void {
  cpSync(scripts.folder, join(outDir, "assets"), { recursive: true });
  const manifest = JSON.stringify({ settings: course.settings, assets: paths });
  const boot = addFile(
    "page.js",
    `self.boardworkPage={root:document.documentElement.dataset.root,...${manifest}};${scripts.boot}`,
  );
  const shared = addFile("site.css", siteStylesheet(course.settings.accent));
  const sheets = new Map<string, string>();

  for (const page of filesUnder(outDir).filter((file) => file.endsWith(".html"))) {
    const html = readFileSync(join(outDir, page), "utf8");
    if (!html.includes(MARKER)) continue;
    const root = "../".repeat(page.split("/").length - 1);
    const names = new Set(Array.from(html.matchAll(/ data-widget="([\w-]+)"/g), (match) => match[1] ?? ""));
    const styles = [...new Set([...names].sort().flatMap((name) => scripts.widgets[name]?.styles ?? []))];
    const sheet = sheets.get(styles.join()) ?? addFile("widgets.css", widgetStylesheet(styles));
    sheets.set(styles.join(), sheet);
    const tags = [
      `<link rel="stylesheet" href="${root}${shared}">`,
      `<link rel="stylesheet" href="${root}${sheet}">`,
      `<script>${AWAIT_FONTS}</script>`,
      `<script defer src="${root}${boot}"></script>`,
    ];
    writeFileSync(
      join(outDir, page),
      html.replace(MARKER, () => tags.join("")),
    );
  }
}
