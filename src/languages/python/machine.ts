import { type FileSystem, STANDARD_LIBRARY } from "./files.ts";

/** The parts of Pyodide's Emscripten module that we use. Pyodide's version is pinned for their sake. */
interface Emscripten {
  HEAPU8: Uint8Array;
  HEAP32: Int32Array;
  FS: FileSystem;
  ENV: Record<string, string>;
  addFunction(host: unknown, signature: string): number;
  stringToNewUTF8(text: string): number;
  UTF8ToString(address: number): string;
  runtimeKeepalivePush(): void;
}

export type CreateModule = (settings: object) => Promise<Emscripten>;
export type HostFunction = (...args: number[]) => number;

export interface Ingredients {
  create: CreateModule;
  wasm: WebAssembly.Module;
  standardLibrary: Uint8Array;
}

/** CPython in WebAssembly, without Pyodide's bridge to JavaScript: all of its state is its memory and its files. */
export interface Machine {
  module: Emscripten;
  /** CPython's C functions, by name. */
  c(name: string): HostFunction;
  /** The address of a C variable. */
  address(name: string): number;
  /** Grows the memory to at least this size. */
  reserve(bytes: number): void;
}

// Two functions that Pyodide's loader would supply. Only its JavaScript bridge calls them.
const NO_BRIDGE = { Jsv_GetError_import: () => null, JsvError_Check: () => 0 };

/** `watch` may wrap the functions through which CPython reaches out. With `boot`, Python initialises itself. */
export async function startMachine(
  { create, wasm, standardLibrary }: Ingredients,
  options: { boot: boolean; print(line: string): void; watch?(imports: Record<string, HostFunction>): void },
): Promise<Machine> {
  let exports: WebAssembly.Exports = {};
  let grow: HostFunction | undefined;
  const module = await new Promise<Emscripten>((resolve, reject) => {
    const settings = {
      API: { config: { jsglobals: {} }, runtimeEnv: {}, lockFilePromise: new Promise(() => {}) },
      noInitialRun: !options.boot,
      noImageDecoding: true,
      noAudioDecoding: true,
      thisProgram: "/bin/python",
      arguments: [],
      print: options.print,
      printErr: options.print,
      stdin: () => null,
      preRun: [
        ({ FS, ENV }: Emscripten) => {
          for (const folder of STANDARD_LIBRARY.folders) FS.mkdirTree(folder);
          FS.writeFile(STANDARD_LIBRARY.zip, standardLibrary);
          FS.chdir(STANDARD_LIBRARY.home);
          // A fixed hash seed gives sets one order on every machine.
          Object.assign(ENV, {
            HOME: STANDARD_LIBRARY.home,
            LANG: "C.UTF-8",
            PYTHONHASHSEED: "0",
            PYTHONINSPECT: "1",
          });
        },
      ],
      instantiateWasm(
        imports: { env: Record<string, HostFunction> },
        done: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
      ) {
        Object.assign(imports.env, NO_BRIDGE);
        grow = imports.env.emscripten_resize_heap;
        options.watch?.(imports.env);
        WebAssembly.instantiate(wasm, imports)
          .then((instance) => {
            exports = instance.exports;
            done(instance, wasm);
          })
          .catch(reject);
      },
    };
    create(settings).then(resolve, reject);
  });
  module.runtimeKeepalivePush();
  return {
    module,
    c: (name) => exports[name] as HostFunction,
    address: (name) => (exports[name] as WebAssembly.Global).value,
    reserve: (bytes) => void (bytes > module.HEAPU8.length && grow?.(bytes)),
  };
}
