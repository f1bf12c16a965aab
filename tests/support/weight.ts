import { readdirSync, readFileSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { gzipSync } from "node:zlib";
import { FRAME_PART, LIBRARY_PART, PARTS } from "../../src/sandbox/browser/parts.ts";

/** Each lesson of a built site, with the gzipped size of its HTML and of all that it names, the widget pack too. */
export function lessonWeights(
  site: string,
  localeFolder = "",
): { id: string; bytes: number; styles: string }[] {
  return readdirSync(join(site, localeFolder, "lessons")).map((id) => {
    const folder = join(site, localeFolder, "lessons", id);
    const html = readFileSync(join(folder, "index.html"), "utf8");
    const named = [
      ...html.matchAll(/<(?:link rel="stylesheet" href|script[^>]* src|img[^>]* src)="([^"]+)"/g),
    ];
    const [, pack = ""] = / data-pack="([^"]+)"/.exec(html) ?? [];
    const paths = [
      ...named.map(([, path = ""]) => path),
      ...pack.split(" ").map((name) => relative(folder, join(site, "assets", name))),
    ];
    const files = paths.map((path) => readFileSync(join(folder, path), "utf8"));
    const styles = files.filter((_, index) => paths[index]?.endsWith(".css")).join("");
    return { id, styles, bytes: [html, ...files].reduce((sum, text) => sum + gzipSync(text).length, 0) };
  });
}

export const PYTHON_BUDGET = 6_500_000;

/** The gzipped size of the files that Python starts from, and of the one that follows. */
export function pythonWeight(site: string): { first: number; later: number } {
  const folder = readdirSync(join(site, "assets")).find((name) => /^sandbox-\w+$/.test(name)) ?? "";
  const sizeOf = (part: string) => gzipSync(readFileSync(join(site, "assets", folder, `${part}.js`))).length;
  return {
    first: [FRAME_PART, ...PARTS.python].reduce((sum, part) => sum + sizeOf(part), 0),
    later: sizeOf(LIBRARY_PART),
  };
}

/** The chunks that start Monaco, its colours and completions, and the sandbox that Python runs in. */
const ENGINES = /\["(?:document|assistant|python|host)-\w+\.js"[^\]]*\]/g;

/** The gzipped size of the files that a page asked for, but for Monaco, Python and the chunks that start them. */
export function weightOfRequests(site: string, paths: string[]): number {
  const files = paths
    .filter((path) => !/^assets\/(editor|sandbox)-/.test(path))
    .map((path) => ({ name: basename(path), text: readFileSync(join(site, path), "utf8") }));
  // A lazy import lists the chunks that it needs and its importer lacks.
  const apart = files.flatMap(({ text }) => text.match(ENGINES) ?? []).flatMap((list) => JSON.parse(list));
  return files.reduce((sum, { name, text }) => sum + (apart.includes(name) ? 0 : gzipSync(text).length), 0);
}
