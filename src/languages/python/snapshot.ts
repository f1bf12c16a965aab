import { type Ingredients, type Machine, startMachine } from "./machine.ts";

/**
 * A snapshot is Python's memory just after our runner was imported. Its header holds three addresses;
 * then come the static data and the heap. The stack between them is empty, and is left out.
 */
export interface Snapshot {
  /** The runner's `handle`. */
  handler: number;
  /** The `PyMethodDef`s of `_tell` and `_wait`, whose function pointers each machine fills in. */
  tell: number;
  wait: number;
  statics: Uint8Array;
  heap: Uint8Array;
}

const HEADER_BYTES = 12;
const METH_O = 8;

function defineBuiltin({ module, c }: Machine, name: string): number {
  const definition = c("calloc")(4, 4);
  const text = module.stringToNewUTF8(name);
  module.HEAP32.set([text, 0, METH_O, 0], definition / 4);
  const builtins = c("PyImport_AddModule")(module.stringToNewUTF8("builtins"));
  c("PyObject_SetAttrString")(builtins, text, c("PyCFunction_NewEx")(definition, 0, 0));
  return definition;
}

/** `runner` holds the runner's modules, by file name. */
export async function makeSnapshot(
  ingredients: Ingredients,
  runner: Record<string, string>,
): Promise<Uint8Array> {
  const printed: string[] = [];
  const machine = await startMachine(ingredients, { boot: true, print: (line) => printed.push(line) });
  const { module, c, address } = machine;
  module.FS.mkdirTree("/runner/_boardwork");
  for (const [name, source] of Object.entries(runner))
    module.FS.writeFile(`/runner/_boardwork/${name}`, source);
  const [tell, wait] = [defineBuiltin(machine, "_tell"), defineBuiltin(machine, "_wait")];
  const start = [
    "import sys",
    "sys.path.append('/runner')",
    "from _boardwork.main import handle, prepare",
    "sys.path[-1] = ''",
    "prepare()",
  ];
  if (c("PyRun_SimpleString")(module.stringToNewUTF8(start.join("\n"))) !== 0) {
    throw new Error(`The Python runner did not start:\n${printed.join("\n")}`);
  }
  const main = c("PyImport_AddModule")(module.stringToNewUTF8("__main__"));
  const handler = c("PyObject_GetAttrString")(main, module.stringToNewUTF8("handle"));
  module.HEAP32[address("Py_EMSCRIPTEN_SIGNAL_HANDLING") / 4] = 1;

  const statics = module.HEAPU8.subarray(0, address("__stack_low"));
  const heap = module.HEAPU8.subarray(address("__stack_high"), c("sbrk")(0));
  const bytes = new Uint8Array(HEADER_BYTES + statics.length + heap.length);
  new Int32Array(bytes.buffer, 0, 3).set([handler, tell, wait]);
  bytes.set(statics, HEADER_BYTES);
  bytes.set(heap, HEADER_BYTES + statics.length);
  return bytes;
}

export function readSnapshot(bytes: Uint8Array, { address }: Machine): Snapshot {
  const header = new DataView(bytes.buffer, bytes.byteOffset);
  const split = HEADER_BYTES + address("__stack_low");
  return {
    handler: header.getInt32(0, true),
    tell: header.getInt32(4, true),
    wait: header.getInt32(8, true),
    statics: bytes.subarray(HEADER_BYTES, split),
    heap: bytes.subarray(split),
  };
}
