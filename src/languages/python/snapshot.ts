import { type Ingredients, type Machine, startMachine } from "./machine.ts";

/**
 * A snapshot is Python's memory just after our runner was imported. Its header holds a checksum and four addresses;
 * then come the static data and the heap. Two things are left out: the stack between them, which is empty, and
 * the constants at the start, which every machine has already.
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

const HEADER_BYTES = 20;
const METH_O = 8;

/** Of all that follows the checksum itself. Python would start from damaged memory, and fail right answers. */
function checksum(bytes: Uint8Array): number {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let sum = bytes.length;
  let at = 4;
  for (; at + 4 <= bytes.length; at += 4)
    sum = Math.imul((sum << 5) | (sum >>> 27), 16777619) ^ view.getInt32(at, true);
  for (; at < bytes.length; at++) sum = Math.imul(sum, 16777619) ^ view.getUint8(at);
  return sum;
}

function defineBuiltin({ module, c }: Machine, name: string): number {
  const definition = c("calloc")(4, 4);
  const text = module.stringToNewUTF8(name);
  module.HEAP32.set([text, 0, METH_O, 0], definition / 4);
  const builtins = c("PyImport_AddModule")(module.stringToNewUTF8("builtins"));
  c("PyObject_SetAttrString")(builtins, text, c("PyCFunction_NewEx")(definition, 0, 0));
  return definition;
}

/** Fills all free memory with zeros. What compiling has left there would double the download. */
function wipeFreeMemory({ module, c }: Machine): void {
  const taken: number[] = [];
  c("malloc_set_footprint_limit")(c("malloc_footprint")());
  for (let size = 2 ** 20; size >= 8; size = size > 512 ? size / 2 : size - 8) {
    for (let block = c("malloc")(size); block; block = c("malloc")(size)) {
      module.HEAPU8.fill(0, block, block + c("malloc_usable_size")(block));
      taken.push(block);
    }
  }
  for (const block of taken) c("free")(block);
  c("malloc_set_footprint_limit")(-1);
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
  wipeFreeMemory(machine);

  const unused = (await startMachine(ingredients, { boot: false, print() {} })).module.HEAPU8;
  const constantsEnd = module.HEAPU8.findIndex((byte, index) => byte !== unused[index]);
  const statics = module.HEAPU8.subarray(constantsEnd, address("__stack_low"));
  const heap = module.HEAPU8.subarray(address("__stack_high"), c("sbrk")(0));
  const bytes = new Uint8Array(HEADER_BYTES + statics.length + heap.length);
  new Int32Array(bytes.buffer, 4, 4).set([handler, tell, wait, constantsEnd]);
  bytes.set(statics, HEADER_BYTES);
  bytes.set(heap, HEADER_BYTES + statics.length);
  new DataView(bytes.buffer).setInt32(0, checksum(bytes), true);
  return bytes;
}

/** The machine must not have run anything yet. */
export function readSnapshot(bytes: Uint8Array, { module, address }: Machine): Snapshot {
  const header = new DataView(bytes.buffer, bytes.byteOffset);
  if (bytes.length < HEADER_BYTES || header.getInt32(0, true) !== checksum(bytes))
    throw new Error("its snapshot file is damaged");
  const constantsEnd = header.getInt32(16, true);
  const split = HEADER_BYTES + address("__stack_low") - constantsEnd;
  const statics = module.HEAPU8.slice(0, address("__stack_low"));
  statics.set(bytes.subarray(HEADER_BYTES, split), constantsEnd);
  return {
    handler: header.getInt32(4, true),
    tell: header.getInt32(8, true),
    wait: header.getInt32(12, true),
    statics,
    heap: bytes.subarray(split),
  };
}
