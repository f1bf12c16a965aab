import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { type BuildOptions, build } from "esbuild";
import { BUILT_IN_ROOT } from "../course/folders.ts";
import { ownVersions } from "../sandbox/installed.ts";
import type { Build } from "./build-context.ts";
import { hashOf, hashOfFolder } from "./cache.ts";

const EDITOR = join(BUILT_IN_ROOT, "src/widgets/workbench/editor");
const pathOf = (specifier: string) => fileURLToPath(import.meta.resolve(specifier));

async function bundle(entry: string, options: BuildOptions = {}): Promise<{ js: string; css: string }> {
  const { outputFiles = [] } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    format: "iife",
    outdir: "out",
    write: false,
    logLevel: "silent",
    loader: { ".ttf": "dataurl" },
    ...options,
  });
  const text = (extension: string) => outputFiles.find(({ path }) => path.endsWith(extension))?.text ?? "";
  return { js: text(".js"), css: text(".css") };
}

/** The declarations of JavaScript's own library, without the DOM's, by file name. */
export function standardLibraries(
  name = "es2024",
  found: Record<string, string> = {},
): Record<string, string> {
  const file = `lib.${name}.d.ts`;
  if (file in found) return found;
  const text = readFileSync(join(dirname(pathOf("typescript")), file), "utf8");
  found[file] = text;
  for (const [, next] of text.matchAll(/<reference lib="(.+?)"/g)) standardLibraries(next, found);
  return found;
}

async function writeMonaco(folder: string): Promise<void> {
  const [{ js, css }, worker] = await Promise.all([
    bundle(join(EDITOR, "monaco/bundle.js"), { globalName: "bundle" }),
    bundle(pathOf("monaco-editor/editor/editor.worker.js")),
  ]);
  const rest = JSON.stringify({ css, worker: worker.js });
  const script = `(()=>{${js}\n(self.boardworkEditor??={}).monaco={...bundle,...${rest}}})();\n`;
  writeFileSync(join(folder, "monaco.js"), script);
}

async function writeCompiler(folder: string): Promise<void> {
  const { js } = await bundle(join(EDITOR, "typescript/worker.ts"), {
    define: { LIBRARIES: JSON.stringify(standardLibraries()) },
  });
  const script = `(self.boardworkEditor??={}).typescript=${JSON.stringify({ worker: js })};\n`;
  writeFileSync(join(folder, "typescript.js"), script);
}

/** A package's file for a locale, such as `pt-br` or `es`, if it has one. */
function fileFor(locale: string, pathFor: (name: string) => string): string | undefined {
  const { language, region } = new Intl.Locale(locale).maximize();
  return [`${language}-${region?.toLowerCase()}`, language].map(pathFor).find((path) => existsSync(path));
}

/** Monaco ships its own labels in a dozen locales. */
function addMonacoWords({ course, paths, addFile }: Build): void {
  const folder = dirname(pathOf("monaco-editor/nls/lang/es.js"));
  const file = fileFor(course.settings.locale, (name) => join(folder, `${name}.js`));
  if (file) paths["editor-words"] = addFile("editor-words.js", readFileSync(file));
}

/** So does the compiler. Some of its messages go on to advise on settings, which a learner has none of. */
function addCompilerWords({ course, addData }: Build): void {
  const folder = dirname(pathOf("typescript"));
  const file = fileFor(course.settings.locale, (name) =>
    join(folder, name, "diagnosticMessages.generated.json"),
  );
  if (!file) return;
  const words = Object.entries<string>(JSON.parse(readFileSync(file, "utf8"))).map(([key, text]) => [
    key,
    /Do_you_need/.test(key) ? text.replace(/(?<=\. |。).*/s, "").trim() : text,
  ]);
  addData("compiler-words", Object.fromEntries(words));
}

/** Monaco and the TypeScript compiler. They are the same for every course, so all courses share one cache. */
export async function addEditorAssets(build: Build): Promise<void> {
  const { course, addAssets } = build;
  addMonacoWords(build);
  const withCompiler = course.settings.languages.includes("typescript");
  if (withCompiler) addCompilerWords(build);
  const sources = [
    import.meta.filename,
    join(EDITOR, "monaco/bundle.js"),
    join(EDITOR, "canvas-functions.ts"),
    join(BUILT_IN_ROOT, "src/languages/language.ts"),
  ];
  const key = hashOf(
    ...sources.map((file) => readFileSync(file)),
    hashOfFolder(join(EDITOR, "typescript")),
    ownVersions(),
    String(withCompiler),
  );
  await addAssets("editor", key, (folder) =>
    Promise.all([writeMonaco(folder), withCompiler && writeCompiler(folder)]),
  );
}
