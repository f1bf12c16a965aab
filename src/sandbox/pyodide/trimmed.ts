import { readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { C_NAMES, isGraphics, MODULE_MEMBERS } from "../../languages/python/machine.ts";
import { trimExports } from "./trim-exports.ts";
import { trimGlue } from "./trim-glue.ts";

const require = createRequire(import.meta.url);

export const pyodideFile = (name: string): string =>
  realpathSync(join(dirname(require.resolve("pyodide/package.json")), name));

function trim() {
  const wasm = readFileSync(pyodideFile("pyodide.asm.wasm"));
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(wasm)).map(({ name }) => name);
  const source = readFileSync(pyodideFile("pyodide.asm.mjs"), "utf8")
    // It would wrap every function in the table, only so as not to add one twice.
    .replace("updateTableMap(0,wasmTable.length)", "");
  const { code, words } = trimGlue(source, new Set(imports.filter((name) => !isGraphics(name))), [
    ...MODULE_MEMBERS,
    ...C_NAMES,
  ]);
  const body = code.replaceAll("import.meta.url", '"blob:pyodide"');
  return {
    /** An expression. It is made to take any realm for a worker's, so it never looks for Node's modules. */
    glue: `(function(globalThis,process){"use strict";return ${body}})({WorkerGlobalScope:class{},TextDecoder})`,
    wasm: trimExports(wasm, words.add("__main_argc_argv")),
  };
}

let trimmed: ReturnType<typeof trim> | undefined;

/** Pyodide's glue and its WebAssembly, without the links that Boardwork never follows. */
export function trimmedPyodide(): ReturnType<typeof trim> {
  trimmed ??= trim();
  return trimmed;
}
