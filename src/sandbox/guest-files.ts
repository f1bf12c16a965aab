import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { runInThisContext } from "node:vm";
import type { BuildOptions, Plugin } from "esbuild";
import { testerBytecode } from "../grading/python-tests/bytecode.ts";
import type { CreateModule, Ingredients } from "../languages/python/machine.ts";
import { makeSnapshot } from "../languages/python/snapshot.ts";
import { cached, fingerprint } from "./cache.ts";
import type { GuestKind } from "./guest-kind.ts";
import { ownVersions } from "./installed.ts";
import { LIMITS } from "./limits.ts";
import { pyodideFile, trimmedPyodide } from "./pyodide/trimmed.ts";

/** Paths of what a guest is made from. */
export interface GuestFiles {
  /** The entry of a Node process. */
  child: string;
  /** An expression: the function that starts the guest. */
  script: string;
  python?: { wasm: string; standardLibrary: string; snapshot: string };
}

const SOURCE = fileURLToPath(new URL("..", import.meta.url));
const PYTHON = join(SOURCE, "languages", "python");
const RUNNER = join(PYTHON, "runner");

let stamp: string | undefined;

/** Changes whenever anything that goes into a guest does. */
export function engineFingerprint(): string {
  stamp ??= fingerprint(
    [ownVersions()],
    ["languages", "testing", "drawing", "grading", "sandbox", "random", "text", "tutor"].map((room) =>
      join(SOURCE, room),
    ),
  );
  return stamp;
}

export function pythonIngredients(): Ingredients {
  const { glue, wasm } = trimmedPyodide();
  const library = readFileSync(pyodideFile("python_stdlib.zip"));
  return {
    create: runInThisContext(glue, "pyodide") as CreateModule,
    wasm: new WebAssembly.Module(wasm),
    standardLibrary: () => library,
  };
}

let pythonStamp: string | undefined;

/** Changes whenever the machine or its snapshot does. */
function pythonFingerprint(): string {
  // Not the whole folder, which holds the words for the runner's messages too.
  const makers = ["files.ts", "machine.ts", "snapshot.ts"].map((name) => join(PYTHON, name));
  pythonStamp ??= fingerprint(
    [
      ...[pyodideFile("package.json"), ...makers].map((path) => readFileSync(path, "utf8")),
      JSON.stringify(modulesIn(RUNNER)),
    ],
    [join(SOURCE, "sandbox", "pyodide")],
  );
  return pythonStamp;
}

export function snapshotFile(): Promise<string> {
  return cached(`snapshot-${pythonFingerprint()}.bin`, () =>
    makeSnapshot(pythonIngredients(), modulesIn(RUNNER)),
  );
}

/** `@vitest/expect` keeps its matchers on the global object, where a program could change them. */
const privateMatchers: Plugin = {
  name: "private-matchers",
  setup(build) {
    build.onLoad({ filter: /@vitest[\\/]expect[\\/]dist[\\/]index\.js$/ }, ({ path }) => ({
      contents: `const globalThis = {};\n${readFileSync(path, "utf8")}`,
    }));
  },
};

export async function bundle(entry: string, options: BuildOptions): Promise<string> {
  const { build } = await import("esbuild");
  const { outputFiles } = await build({
    entryPoints: [join(SOURCE, "sandbox", entry)],
    bundle: true,
    minify: true,
    target: "es2022",
    legalComments: "none",
    ...options,
    write: false,
  });
  return outputFiles[0]?.text ?? "";
}

const TESTER = join(SOURCE, "grading", "python-tests", "tester");

function modulesIn(folder: string): Record<string, string> {
  const names = readdirSync(folder).filter((name) => name.endsWith(".py"));
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), "utf8")]));
}

async function bytecode(): Promise<string> {
  const [snapshot, modules] = [await snapshotFile(), modulesIn(TESTER)];
  const compiler = readFileSync(join(TESTER, "..", "bytecode.ts"), "utf8");
  const file = await cached(
    `tester-${fingerprint([basename(snapshot), compiler, JSON.stringify(modules)], [])}.txt`,
    () => testerBytecode(pythonIngredients(), readFileSync(snapshot), LIMITS.memoryBytes, modules),
  );
  return readFileSync(file, "utf8");
}

async function script(kind: GuestKind): Promise<string> {
  const code = await bundle(`guest/${kind}.ts`, {
    format: "iife",
    globalName: "guest",
    plugins: [privateMatchers],
    define: kind === "python-tests" ? { TESTER_BYTECODE: JSON.stringify(await bytecode()) } : {},
  });
  const python = kind !== "typescript" ? `const createPyodideModule=${trimmedPyodide().glue};` : "";
  return `(function(){"use strict";${python}${code};return guest.default})()`;
}

export async function guestFiles(kind: GuestKind): Promise<GuestFiles> {
  const mark = engineFingerprint();
  const files = {
    child: await cached(`child-${mark}.cjs`, () =>
      bundle("node/child.ts", { platform: "node", format: "cjs", banner: { js: '"use strict";' } }),
    ),
    script: await cached(`${kind}-${mark}.js`, () => script(kind)),
  };
  if (kind === "typescript") return files;
  const python = {
    wasm: await cached(`machine-${pythonFingerprint()}.wasm`, async () => trimmedPyodide().wasm),
    standardLibrary: pyodideFile("python_stdlib.zip"),
    snapshot: await snapshotFile(),
  };
  return { ...files, python };
}
