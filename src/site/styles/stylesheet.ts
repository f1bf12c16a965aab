import { readFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync, transformSync } from "esbuild";
import { BUILT_IN_ROOT } from "../../course/folders.ts";
import { BROWSER_TARGETS } from "../browsers.ts";
import { paletteCss } from "./palette.ts";

/** Fonts are inside it: Firefox refuses them from a parent folder on `file://`, and no text is set twice. */
export function siteStylesheet(accent?: string, direction = "ltr"): string {
  const { outputFiles } = buildSync({
    stdin: {
      contents: `@import "./site.css";${direction === "rtl" ? '@import "./right-to-left.css";' : ""}${paletteCss(accent)}`,
      loader: "css",
      resolveDir: join(BUILT_IN_ROOT, "src/site/styles"),
    },
    bundle: true,
    minify: true,
    target: BROWSER_TARGETS,
    loader: { ".woff2": "dataurl" },
    write: false,
  });
  return outputFiles[0]?.text ?? "";
}

export function widgetStylesheet(files: string[]): string {
  const source = files.map((file) => readFileSync(file, "utf8")).join("\n");
  return transformSync(source, { loader: "css", minify: true, target: BROWSER_TARGETS }).code;
}
