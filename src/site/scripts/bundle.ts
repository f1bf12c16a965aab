import { readFileSync } from "node:fs";
import { mkdir, readdir, writeFile } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { type BuildOptions, build, type Metafile, type Plugin, transform } from "esbuild";
import { BUILT_IN_ROOT } from "../../course/folders.ts";
import { ownVersions } from "../../sandbox/installed.ts";
import { locale } from "../../text/locale.ts";
import { catalogueText } from "../../text/node/catalogue.ts";
import { t } from "../../text/translate.ts";
import { cachedFolder, hashOf, hashOfFolder } from "../cache.ts";
import { filesUnder } from "../files.ts";
import { closureOf, toClassicScript } from "./classic.ts";
import { compileMessages } from "./compile-messages.ts";

const SOURCE = join(BUILT_IN_ROOT, "src");
const WIDGET = ".widget.tsx";

export interface Scripts {
  /** Holds the chunks, which go into `assets/`. */
  folder: string;
  /** The loader, and the code that wakes the widgets. */
  boot: string;
  /** Inlined in every page, to run before its first paint. */
  first: string;
  /** For each widget, its stylesheets in the order of their imports, and the chunks that it starts with. */
  widgets: Record<string, { styles: string[]; chunks: string[] }>;
  render(name: string, props: object, slotHtml?: string): string;
}

// The package's tsconfig.json is not read under node_modules, so its settings are given here.
const SHARED = {
  absWorkingDir: BUILT_IN_ROOT,
  bundle: true,
  format: "esm",
  jsx: "automatic",
  jsxImportSource: "preact",
  tsconfigRaw: { compilerOptions: { verbatimModuleSyntax: true } },
  loader: { ".css": "empty", ".py": "text", ".html": "text", ".txt": "text", ".md": "text" },
  logLevel: "silent",
} satisfies BuildOptions;

/** Each bundle has its own copy of the text room. */
const localeSetter = () =>
  `import { setLocale } from "./src/text/locale.ts"; setLocale(${JSON.stringify(locale())});`;

/** A widget is any `<name>.widget.tsx`. Gives each one's path from the package's root. */
function findWidgets(): [name: string, path: string][] {
  const found = new Map<string, string>();
  for (const file of filesUnder(join(SOURCE, "widgets"), "src/widgets/")) {
    if (!file.endsWith(WIDGET)) continue;
    const name = basename(file, WIDGET);
    if (found.has(name)) throw new Error(`Two widgets are named "${name}": ${found.get(name)} and ${file}.`);
    found.set(name, file);
  }
  return [...found];
}

function stylesOf(path: string, inputs: Metafile["inputs"], seen = new Set<string>()): string[] {
  if (seen.has(path)) return [];
  seen.add(path);
  if (path.endsWith(".css")) return [resolve(BUILT_IN_ROOT, path)];
  return (inputs[path]?.imports ?? []).flatMap((next) => stylesOf(next.path, inputs, seen));
}

async function bundleForPages(folder: string, widgets: [string, string][]): Promise<void> {
  const table = widgets.map(([name, path]) => `"${name}": () => import("./${path}")`);
  const loader = readFileSync(join(SOURCE, "site/scripts/loader.js"), "utf8");
  const { outputFiles, metafile } = await build({
    ...SHARED,
    stdin: {
      contents: `${localeSetter()} import { hydrateWidgets } from "./src/widgets/page/hydrate.ts"; hydrateWidgets({${table}});`,
      resolveDir: BUILT_IN_ROOT,
    },
    // A change in how chunks are wrapped must change their names.
    banner: { js: `// ${hashOfFolder(join(SOURCE, "site/scripts"))}` },
    plugins: [compileMessages],
    outdir: "chunks",
    chunkNames: "[name]-[hash]",
    splitting: true,
    legalComments: "none",
    minify: true,
    target: "es2022",
    metafile: true,
    write: false,
  });
  const { inputs, outputs } = metafile;
  const first = closureOf("chunks/stdin.js", outputs);
  const wrapped = new Map<string, string>();
  await mkdir(join(folder, "chunks"));
  await Promise.all(
    outputFiles.map(async ({ path, text }) => {
      const chunk = `chunks/${basename(path)}`;
      const script = await toClassicScript(chunk, text, outputs);
      if (first.includes(chunk)) wrapped.set(chunk, script);
      else await writeFile(join(folder, chunk), script);
    }),
  );
  const failure = t("Part of the course could not be loaded. Check your connection, or reload the page.");
  const boot = [
    (await transform(loader, { minify: true, define: { LOAD_FAILURE: JSON.stringify(failure) } })).code,
    ...first.map((chunk) => wrapped.get(chunk)),
    `boardworkChunks.start("stdin.js");\n`,
  ].join("");
  const described = widgets.map(([name, path]) => {
    const entry = Object.keys(outputs).find((chunk) => outputs[chunk]?.entryPoint === path) ?? "";
    const chunks = closureOf(entry, outputs).filter((chunk) => !first.includes(chunk));
    return [name, { styles: stylesOf(path, inputs), chunks: chunks.map((chunk) => basename(chunk)) }];
  });
  await writeFile(
    join(folder, "bundle.json"),
    JSON.stringify({ boot, widgets: Object.fromEntries(described) }),
  );
}

/** What a widget loads later never runs on the server, so it is left out there. */
const skipLazyImports: Plugin = {
  name: "skip-lazy-imports",
  setup(bundler) {
    bundler.onResolve({ filter: /./ }, ({ kind }) => (kind === "dynamic-import" ? { external: true } : null));
  },
};

async function bundleForServer(folder: string, widgets: [string, string][]): Promise<void> {
  const contents = `
    ${localeSetter()}
    import { h } from "preact";
    import { renderToString } from "preact-render-to-string";
    import { slot } from "./src/widgets/page/slot.ts";
    ${widgets.map(([, path], index) => `import widget${index} from "./${path}";`).join("\n")}
    const widgets = { ${widgets.map(([name], index) => `"${name}": widget${index}`)} };
    export const render = (name, props, html) => renderToString(h(widgets[name], props, html && slot(html)));`;
  await build({
    ...SHARED,
    stdin: { contents, resolveDir: BUILT_IN_ROOT },
    outfile: join(folder, "server.mjs"),
    plugins: [skipLazyImports, compileMessages],
  });
}

/** Bundles every widget twice, in the current locale: as classic scripts for the page, and as one module that draws its first HTML. */
export async function bundleScripts(cache: string): Promise<Scripts> {
  const rooms = (await readdir(SOURCE, { withFileTypes: true }))
    .filter((entry) => entry.isDirectory() && entry.name !== "site" && entry.name !== "cli")
    .map((entry) => entry.name);
  const key = hashOf(
    BUILT_IN_ROOT,
    readFileSync(join(BUILT_IN_ROOT, "package.json")),
    ownVersions(),
    locale(),
    catalogueText(),
    ...[...rooms, "site/scripts"].map((room) => hashOfFolder(join(SOURCE, room))),
  );
  const folder = await cachedFolder(join(cache, `scripts-${locale()}`), key, async (draft) => {
    const widgets = findWidgets();
    await bundleForPages(draft, widgets);
    await bundleForServer(draft, widgets);
  });
  const { render } = await import(/* @vite-ignore */ pathToFileURL(join(folder, "server.mjs")).href);
  const bundle = JSON.parse(readFileSync(join(folder, "bundle.json"), "utf8"));
  const first = await transform(readFileSync(join(SOURCE, "site/layout/first-script.js"), "utf8"), {
    minify: true,
  });
  return { ...bundle, first: first.code, folder: join(folder, "chunks"), render };
}
