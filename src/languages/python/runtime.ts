import type { Folder } from "../data-files.ts";
import { ended, type ProgramIO } from "../interpreter.ts";
import type { Ending, ProgramError } from "../program.ts";
import { hasOwnFiles, homeFolder, resetFiles, STANDARD_LIBRARY } from "./files.ts";
import { type HostFunction, type Ingredients, startMachine } from "./machine.ts";
import { readSnapshot } from "./snapshot.ts";

/** What the runner asks of us while it runs. Arguments and answers are JSON. */
export interface RunnerListener {
  tell(message: unknown[]): unknown;
  wait(question: string): Promise<string | null>;
  print: ProgramIO["print"];
  /** Stands in for the system's entropy, so that even `random.seed()` repeats in a check. */
  random(): number;
}

/** Python that can be called, ended at any moment, and put back to its snapshot. */
export interface Runtime {
  /** Whether `commandWaiting` can really wait. */
  canWait: boolean;
  deadline: number;
  /** Why it was unwound. Every command gives this until the next `reset`. */
  halted: ProgramError | undefined;
  spent: boolean;
  folder(): Folder;
  reset(): void;
  /** A way to come back to this moment after a `reset`. There is none if its files are part of it. */
  bookmark(): (() => void) | undefined;
  command(...message: unknown[]): unknown;
  commandWaiting(...message: unknown[]): Promise<unknown>;
  /** Unwinds the interpreter from inside a `tell`. */
  halt(error: ProgramError): never;
}

interface StackSwitching {
  Suspending?: new (host: (argument: number, text: number) => Promise<number>) => object;
  promising?: (exported: HostFunction) => (...args: number[]) => Promise<number>;
}

const SIGINT = 2;
/** Has `runner/endless.py` look at the loops that are running. */
const SIGPROF = 27;
/** The first look is after so many ticks, and each later one after four times as many. No clock decides it. */
const FIRST_LOOK = 512;
/** How long the runner's signal handler gets to say where the program was. */
const GRACE = 150;
/** Memory never shrinks, so a worker that has grown past this is given up. */
const BLOATED = 160 * 1024 * 1024;

function endingOf(thrown: unknown): Exclude<Ending, "raised"> {
  const { name, message } = Object(thrown) as Partial<Error>;
  if (name === "ExitStatus") return "exited";
  return /call stack|too much recursion/i.test(String(message)) ? "recursion" : "crashed";
}

export async function startRuntime(
  ingredients: Ingredients,
  snapshotBytes: Uint8Array | Promise<Uint8Array>,
  memoryBytes: number,
  listener: RunnerListener,
): Promise<Runtime> {
  const now = performance.now.bind(performance);
  const decoder = new TextDecoder();
  let ticks = 0;
  let nextLook = FIRST_LOOK;
  let filesTouched = false;
  let libraryInPlace = false;
  let fresh = false;
  /** Whether Python has run since its open files were last written out. */
  let unflushed = false;

  function halt(error: ProgramError): never {
    runtime.halted ??= error;
    // A JavaScript exception passes through CPython unseen, so no `except` can stop it.
    throw runtime.halted;
  }

  function clock(): number {
    const time = now();
    if (time > runtime.deadline + GRACE) halt(ended("timeout", "python"));
    return time;
  }

  /** CPython asks at every fiftieth lap or call: a tick. */
  function dueSignal(): number {
    if (++ticks % 16 !== 0) return 0;
    if (clock() > runtime.deadline) return SIGINT;
    if (ticks < nextLook || runtime.deadline === Number.POSITIVE_INFINITY) return 0;
    nextLook = ticks * 4;
    return SIGPROF;
  }

  /** Most programs import only what the snapshot holds, so they neither wait for the zip nor pay for a copy of it. */
  function placeLibrary(): void {
    const zip = ingredients.standardLibrary() ?? halt(ended("stopped", "python"));
    libraryInPlace = true;
    try {
      module.FS.writeFile(STANDARD_LIBRARY.zip, zip);
    } catch {
      // The program has locked or removed its folder, as its own attempt to open it will say.
    }
  }

  function watch(imports: Record<string, HostFunction>): void {
    const grow = imports.emscripten_resize_heap as HostFunction;
    imports.emscripten_resize_heap = (bytes = 0) => (bytes >>> 0 > memoryBytes ? 0 : grow(bytes));
    imports._Py_CheckEmscriptenSignals_Helper = dueSignal;
    // `time.sleep` spins on this clock, and looks at no signal.
    imports.emscripten_get_now = clock;
    imports.random_get = (start = 0, length = 0) => {
      for (let index = 0; index < length; index++) module.HEAPU8[start + index] = listener.random() * 256;
      return 0;
    };
    // What is written straight to descriptors 1 and 2 goes out at once, where Emscripten would wait for a line's end.
    const { fd_write: writeFile, fd_close: closeFile } = imports as Record<
      "fd_write" | "fd_close",
      HostFunction
    >;
    imports.fd_write = (descriptor = 0, pieces = 0, count = 0, written = 0) => {
      if (descriptor !== 1 && descriptor !== 2) return writeFile(descriptor, pieces, count, written);
      let total = 0;
      for (let index = 0; index < count; index++) {
        const [start = 0, length = 0] = module.HEAP32.subarray(pieces / 4 + index * 2);
        const text = decoder.decode(module.HEAPU8.subarray(start, start + length), { stream: true });
        listener.print(text, descriptor === 1 ? "stdout" : "stderr");
        total += length;
      }
      module.HEAP32[written / 4] = total;
      return 0;
    };
    // The standard three outlast every program.
    imports.fd_close = (descriptor = 0) => (descriptor >= 0 && descriptor <= 2 ? 0 : closeFile(descriptor));
    const open = imports.__syscall_openat as HostFunction;
    imports.__syscall_openat = (folder = 0, path = 0, ...rest) => {
      if (!libraryInPlace && module.UTF8ToString(path) === STANDARD_LIBRARY.zip) placeLibrary();
      return open(folder, path, ...rest);
    };
    for (const [name, original] of Object.entries(imports)) {
      if (!name.startsWith("__syscall_") || typeof original !== "function") continue;
      imports[name] = (...args) => {
        filesTouched = true;
        return original(...args);
      };
    }
  }

  const runtime: Runtime = {
    canWait: false,
    deadline: Number.POSITIVE_INFINITY,
    halted: undefined,
    spent: false,
    folder: () => folder,
    reset,
    bookmark,
    command,
    commandWaiting,
    halt,
  };
  const machine = await startMachine(ingredients, {
    boot: false,
    watch,
    print: (line) => listener.print(`${line}\n`, "stderr"),
  });
  const { module, c, address } = machine;
  const folder = homeFolder(module.FS, {
    beforeRead() {
      if (unflushed && module.FS.streams.slice(3).some(Boolean)) command("flush_files");
      unflushed = false;
    },
    beforeWrite() {
      [filesTouched, fresh] = [true, false];
    },
  });
  const snapshot = readSnapshot(await snapshotBytes, machine);
  const [callOne, toPython, fromPython, release, free] = [
    c("PyObject_CallOneArg"),
    c("PyUnicode_FromString"),
    c("PyUnicode_AsUTF8"),
    c("Py_DecRef"),
    c("free"),
  ];

  function write(value: unknown): number {
    const buffer = module.stringToNewUTF8(value === undefined ? "" : JSON.stringify(value));
    const text = buffer && toPython(buffer);
    free(buffer);
    return text || halt(ended("memory", "python"));
  }
  const read = (text: number): unknown => JSON.parse(module.UTF8ToString(fromPython(text)));

  const tell = module.addFunction((_: number, text: number) => {
    const answer = listener.tell(read(text) as unknown[]);
    return runtime.halted ? halt(runtime.halted) : write(answer);
  }, "iii");

  // This browser's way to call C functions may differ from the one that the snapshot was made with.
  const trampoline =
    (address("_PyRuntime") + (module.HEAP32[address("_PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET") / 4] ?? 0)) / 4;
  const ownTrampoline = module.HEAP32[trampoline] ?? 0;
  const { Suspending, promising } = WebAssembly as StackSwitching;
  runtime.canWait = Boolean(Suspending && promising && ownTrampoline);
  const wait =
    runtime.canWait && Suspending
      ? module.addFunction(
          new Suspending(async (_, text) => write(await listener.wait(String(read(text))))),
          "iii",
        )
      : tell;

  const heapStart = address("__stack_high");
  const stackTop = c("emscripten_stack_get_current")();
  machine.reserve(heapStart + snapshot.heap.length);

  function reset(): void {
    runtime.deadline = Number.POSITIVE_INFINITY;
    [ticks, nextLook] = [0, FIRST_LOOK];
    if (fresh) return;
    decoder.decode();
    module.HEAPU8.set(snapshot.statics, 0);
    module.HEAPU8.set(snapshot.heap, heapStart);
    module.HEAP32[trampoline] = ownTrampoline;
    module.HEAP32[snapshot.tell / 4 + 1] = tell;
    module.HEAP32[snapshot.wait / 4 + 1] = wait;
    c("_emscripten_stack_restore")(stackTop);
    if (filesTouched) resetFiles(module.FS);
    filesTouched = libraryInPlace = false;
    runtime.halted = undefined;
    fresh = true;
  }

  function bookmark(): (() => void) | undefined {
    if (runtime.halted || runtime.spent || hasOwnFiles(module.FS)) return undefined;
    // Between commands the stack is empty.
    const statics = module.HEAPU8.slice(0, address("__stack_low"));
    const heap = module.HEAPU8.slice(heapStart, c("sbrk")(0));
    return () => {
      module.HEAPU8.set(statics, 0);
      module.HEAPU8.set(heap, heapStart);
      fresh = false;
    };
  }

  function finish(request: number, reply: number): unknown {
    unflushed = true;
    runtime.spent ||= module.HEAPU8.length > BLOATED;
    // The runner catches everything, so only a lack of memory leaves it without a reply.
    if (!reply) halt(ended(runtime.spent ? "memory" : "crashed", "python"));
    const answer = read(reply);
    release(reply);
    release(request);
    return answer;
  }

  function unwound(thrown: unknown): { error: ProgramError } {
    runtime.halted ??= ended(endingOf(thrown), "python");
    runtime.spent ||= runtime.halted.ending === "crashed" || module.HEAPU8.length > BLOATED;
    return { error: runtime.halted };
  }

  function command(...message: unknown[]): unknown {
    if (runtime.halted) return { error: runtime.halted };
    fresh = false;
    try {
      const request = write(message);
      return finish(request, callOne(snapshot.handler, request));
    } catch (thrown) {
      return unwound(thrown);
    }
  }

  async function commandWaiting(...message: unknown[]): Promise<unknown> {
    if (runtime.halted || !runtime.canWait || !promising) return command(...message);
    fresh = false;
    try {
      const request = write(message);
      return finish(request, await promising(callOne)(snapshot.handler, request));
    } catch (thrown) {
      return unwound(thrown);
    }
  }

  reset();
  return runtime;
}
