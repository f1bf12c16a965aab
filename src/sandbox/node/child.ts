// The process in which a guest runs on the command line. Its arguments are the guest's script, its bytecode if
// there is any, and Python's files.
import { readFileSync, writeSync } from "node:fs";
import { registerHooks } from "node:module";
import { setFlagsFromString } from "node:v8";
import { Script } from "node:vm";
import type { Arrival } from "../guest/serve.ts";

const [script = "", code, wasm, standardLibrary = "", snapshot = ""] = process.argv.slice(2);
const { stdin, exit } = process;
const bytesOf = Buffer.from.bind(Buffer);

/** Written at once, since the program may never give the event loop another turn. */
function send(text: string): void {
  const bytes = bytesOf(`${text}\n`);
  for (let sent = 0; sent < bytes.length; ) {
    try {
      sent += writeSync(1, bytes, sent);
    } catch (error) {
      // A stack overflow in here is the program's, and must reach it.
      const { code } = error as NodeJS.ErrnoException;
      if (!code) throw error;
      if (code !== "EAGAIN") exit(1);
    }
  }
}

function listen(onMessage: (text: string) => void): void {
  let pending = "";
  stdin.setEncoding("utf8").on("data", (chunk: string) => {
    const lines = (pending + chunk).split("\n");
    pending = lines.pop() ?? "";
    for (const line of lines) onMessage(line);
  });
  stdin.on("end", () => exit(0));
}

// A promise that a program leaves rejected, or a stray timer's error, is no reason to end the check.
process.on("unhandledRejection", () => {}).on("uncaughtException", () => {});
registerHooks({
  resolve() {
    throw new Error("import is not available here");
  },
});

/** A plain array: a Buffer would lead a program to Node's own classes. */
function read(path: string): Uint8Array<ArrayBuffer> {
  const { buffer, byteOffset, length } = readFileSync(path);
  return new Uint8Array(buffer, byteOffset, length);
}

// Before any flag is set, or V8 would refuse the bytecode.
const arrive: (arrival: Arrival) => void = new Script(readFileSync(script, "utf8"), {
  filename: "guest",
  ...(code && { cachedData: read(code) }),
}).runInThisContext();
// Set here because, as an argument, a flag that V8 had dropped would stop Node.
if (wasm) {
  // Each function is then validated when it is first called.
  setFlagsFromString("--wasm-lazy-validation");
  // Four times V8's own, which starts to optimise the interpreter even for a check that is about to end.
  setFlagsFromString("--wasm-tiering-budget=50000000");
}
const python = wasm && {
  wasm: new WebAssembly.Module(read(wasm)),
  standardLibrary: read(standardLibrary),
  snapshot: read(snapshot),
};
const onRejection = (listener: (reason: unknown) => void) => void process.on("unhandledRejection", listener);
arrive({ port: { send, listen, onRejection }, ...(python ? { python } : {}) });
