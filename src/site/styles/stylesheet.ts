import { readFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync, transformSync } from "esbuild";
import { CODE_COLOURS, TOKEN_KINDS } from "../../widgets/page/code-themes.ts";
import { PACKAGE_ROOT } from "../package-files.ts";

const BROWSERS = ["chrome111", "firefox115", "safari16"];

function codeColours(): string {
  const { light, dark } = CODE_COLOURS;
  const tokens = TOKEN_KINDS.map((kind) => `.t-${kind.name}{color:light-dark(${kind.light},${kind.dark})}`);
  return `:root{--code-paper:light-dark(${light.paper},${dark.paper})}${tokens.join("")}`;
}

/** Fonts are inside it: Firefox refuses them from a parent folder on `file://`, and no text is set twice. */
export function siteStylesheet(): string {
  const { outputFiles } = buildSync({
    stdin: { contents: `@import "./site.css";${codeColours()}`, loader: "css", resolveDir: join(PACKAGE_ROOT, "src/site/styles") },
    bundle: true,
    minify: true,
    target: BROWSERS,
    loader: { ".woff2": "dataurl" },
    write: false,
  });
  return outputFiles[0]?.text ?? "";
}

export function widgetStylesheet(files: string[]): string {
  const source = files.map((file) => readFileSync(file, "utf8")).join("\n");
  return transformSync(source, { loader: "css", minify: true, target: BROWSERS }).code;
}
