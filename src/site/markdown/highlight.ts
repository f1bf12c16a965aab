import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createHighlighterCoreSync, type HighlighterCore } from "shiki/core";
import { createOnigurumaEngine } from "shiki/engine/oniguruma";
import css from "shiki/langs/css.mjs";
import html from "shiki/langs/html.mjs";
import json from "shiki/langs/json.mjs";
import python from "shiki/langs/python.mjs";
import shell from "shiki/langs/shellscript.mjs";
import typescript from "shiki/langs/typescript.mjs";
import { CODE_THEMES, tokenClass } from "../../widgets/page/code-themes.ts";
import { hashOf } from "../cache.ts";
import { escapeHtml } from "../html.ts";

function readKept(file: string): Record<string, string> {
  try {
    return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {};
  } catch {
    return {};
  }
}

function toHtml(shiki: HighlighterCore, code: string, language: string): string {
  const lang = shiki.getLoadedLanguages().includes(language) ? language : "text";
  // With no time limit, a busy machine gives the same colours as a quiet one.
  const lines = shiki.codeToTokensBase(code, { lang, theme: CODE_THEMES.light.name, tokenizeTimeLimit: 0 });
  const span = ({ content, color }: { content: string; color?: string }) => {
    const name = tokenClass(color);
    return name ? `<span class="${name}">${escapeHtml(content)}</span>` : escapeHtml(content);
  };
  return lines.map((tokens) => tokens.map(span).join("")).join("\n");
}

/** Highlights with Shiki. Grammars are slow to start, so results are kept between builds. */
export async function createHighlighter(cache: string) {
  const file = join(cache, "highlighted.json");
  const kept = readKept(file);
  const theme = JSON.stringify(CODE_THEMES.light);
  const engine = await createOnigurumaEngine(import("shiki/wasm"));
  let shiki: HighlighterCore | undefined;
  return {
    /** The inside of a `<pre class="code"><code>`. Lines end in newlines, and no span crosses one. */
    highlight(code: string, language: string): string {
      const key = hashOf(theme, language, code);
      if (kept[key] !== undefined) return kept[key];
      shiki ??= createHighlighterCoreSync({
        engine,
        themes: [CODE_THEMES.light],
        langs: [python, typescript, html, css, json, shell],
      });
      kept[key] = toHtml(shiki, code, language);
      return kept[key];
    },
    close(): void {
      if (!shiki) return;
      shiki.dispose();
      mkdirSync(cache, { recursive: true });
      writeFileSync(file, JSON.stringify(kept));
    },
  };
}
