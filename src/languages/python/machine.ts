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

/** A build leaves out of Pyodide whatever these two lists and CPython's own imports do not lead to. */
export const MODULE_MEMBERS = [
  "HEAPU8",
  "HEAP32",
  "FS",
  "ENV",
  "addFunction",
  "stringToNewUTF8",
  "UTF8ToString",
  "runtimeKeepalivePush",
] as const satisfies (keyof Emscripten)[];

export const C_NAMES = [
  "PyCFunction_NewEx",
  "PyImport_AddModule",
  "PyObject_CallOneArg",
  "PyObject_GetAttrString",
  "PyObject_SetAttrString",
  "PyRun_SimpleString",
  "PyUnicode_AsUTF8",
  "PyUnicode_FromString",
  "Py_DecRef",
  "Py_EMSCRIPTEN_SIGNAL_HANDLING",
  "_PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET",
  "_PyRuntime",
  "__stack_high",
  "__stack_low",
  "_emscripten_stack_restore",
  "calloc",
  "emscripten_stack_get_current",
  "free",
  "malloc",
  "malloc_footprint",
  "malloc_set_footprint_limit",
  "malloc_usable_size",
  "sbrk",
] as const;
type CName = (typeof C_NAMES)[number];

/** Pyodide takes the address of every WebGL function, for packages that draw. Here each is a null pointer. */
export const isGraphics = (name: string): boolean => name.startsWith("emscripten_gl");

export type CreateModule = (settings: object) => Promise<Emscripten>;
export type HostFunction = (...args: number[]) => number;

export interface Ingredients {
  create: CreateModule;
  wasm: WebAssembly.Module;
  /** The zip of the modules that the snapshot lacks. Nothing while it is still on its way. */
  standardLibrary(): Uint8Array | undefined;
}

/** CPython in WebAssembly, without Pyodide's bridge to JavaScript: all of its state is its memory and its files. */
export interface Machine {
  module: Emscripten;
  /** CPython's C functions, by name. */
  c(name: CName): HostFunction;
  /** The address of a C variable. */
  address(name: CName): number;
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
          FS.writeFile(STANDARD_LIBRARY.zip, (options.boot && standardLibrary()) || "");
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
        imports: { env: Record<string, HostFunction>; "GOT.func": Record<string, WebAssembly.Global> },
        done: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
      ) {
        Object.assign(imports.env, NO_BRIDGE);
        grow = imports.env.emscripten_resize_heap;
        options.watch?.(imports.env);
        const none = new WebAssembly.Global({ value: "i32", mutable: true });
        const pointers = new Proxy(imports["GOT.func"], {
          get: (known, name: string) => (isGraphics(name) ? none : known[name]),
        });
        WebAssembly.instantiate(wasm, { ...imports, "GOT.func": pointers })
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
