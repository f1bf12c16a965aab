import { type DataFile, putFiles } from "../../languages/data-files.ts";
import { ended } from "../../languages/interpreter.ts";
import type { ProgramError } from "../../languages/program.ts";
import type { Ingredients } from "../../languages/python/machine.ts";
import { type Runtime, startRuntime } from "../../languages/python/runtime.ts";
import { CHECK_SEED } from "../../languages/random.ts";
import { seededRandom } from "../../random/seeded.ts";
import { SuiteError } from "../verdict.ts";
import type { PythonSuite } from "./python-suite.ts";

interface Listed {
  name: string;
  /** For a check at a file's top level: that file. */
  script: string | null;
}

/** A suite whose tests have been listed, and the way back to that moment. */
export interface Collected {
  tests: Listed[];
  restore(): void;
}

/** The interpreter in which tests written in Python run. No program is ever loaded into it. */
export interface Tester {
  runtime: Runtime;
  /** Hears what a running test asks for. */
  listen: ((message: unknown[]) => unknown) | undefined;
  collect(suite: PythonSuite, names: string[], files?: DataFile[]): Collected;
}

/** A public suite and a private one. Each is a copy of the interpreter's memory. */
const KEPT_SUITES = 2;

/** Imports the modules of `tester/`, which are kept out of the snapshot that every page loads. See `bytecode.ts`. */
const bootstrap = (bytecode: string) => `
import binascii, importlib.machinery, marshal, sys, zipimport, zlib
compiled = marshal.loads(zlib.decompress(binascii.a2b_base64("${bytecode}")))
compile_source = zipimport._compile_source
zipimport._compile_source = lambda path, source: (
    marshal.loads(compiled[path]) if path in compiled else compile_source(path, source)
)
class Importer:
    def find_spec(name, *_):
        if name.partition(".")[0] == "_tester":
            return importlib.machinery.ModuleSpec(name, Importer, is_package=name == "_tester")
    def create_module(spec):
        pass
    def exec_module(module):
        name = module.__name__.partition(".")[2] or "__init__"
        exec(marshal.loads(compiled[name]), vars(module))
sys.meta_path.insert(0, Importer)
importlib.import_module("_tester.main").install()
`;

export async function startTester(
  ingredients: Ingredients,
  snapshot: Uint8Array | Promise<Uint8Array>,
  memoryBytes: number,
  bytecode: string,
): Promise<Tester> {
  let random = seededRandom(CHECK_SEED);
  const runtime: Runtime = await startRuntime(ingredients, snapshot, memoryBytes, {
    tell(message) {
      const [what, ending] = message;
      if (what === "stdout" || what === "stderr") return undefined;
      if (what === "ask") return null;
      if (what === "halt") return runtime.halt(ended(ending === "timeout" ? ending : "exited", "python"));
      return tester.listen?.(message);
    },
    random: () => random(),
    print() {},
    wait: async () => null,
  });

  /** Does `work` now, and gives a quick way to have done it again. */
  function remembered(work: () => void): () => void {
    work();
    const bookmark = runtime.bookmark();
    if (!bookmark) return work;
    return () => {
      runtime.reset();
      bookmark();
    };
  }

  let install: (() => void) | undefined;
  const collected = new Map<string, Collected>();

  function collect(suite: PythonSuite, names: string[], files?: DataFile[]): Collected {
    install ??= remembered(() => {
      runtime.reset();
      runtime.command("seed", CHECK_SEED);
      const { error } = runtime.command("load", { source: bootstrap(bytecode) }) as { error?: ProgramError };
      if (error)
        throw new Error(`The runner of Python's tests did not start: ${error.name}: ${error.message}`);
    });
    let tests: Listed[] = [];
    const restore = remembered(() => {
      install?.();
      random = seededRandom(CHECK_SEED);
      putFiles(runtime.folder(), files);
      const reply = runtime.command("collect", suite, names) as {
        tests?: Listed[];
        complaint?: string;
        error?: ProgramError;
      };
      if (!reply.tests)
        throw new SuiteError(reply.complaint ?? `The tests do not load: ${reply.error?.name}`);
      tests = reply.tests;
    });
    return {
      tests,
      restore() {
        restore();
        random = seededRandom(CHECK_SEED);
      },
    };
  }

  const tester: Tester = {
    runtime,
    listen: undefined,
    collect(suite, names, files) {
      const key = JSON.stringify([suite, names, files]);
      const found = collected.get(key) ?? collect(suite, names, files);
      collected.delete(key);
      collected.set(key, found);
      for (const oldest of collected.keys()) if (collected.size > KEPT_SUITES) collected.delete(oldest);
      return found;
    },
  };
  return tester;
}
