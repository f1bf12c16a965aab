// The script of the sandboxed frame. It makes workers for the page, and runs none of the learner's code itself.
import type { GuestKind } from "../guest-kind.ts";
import { type FromFrame, LIBRARY_PART, type Packed, type ToFrame } from "./parts.ts";

interface Part {
  promise: Promise<string | Blob>;
  resolve(content: string | Blob): void;
}

/** `relay.ts` and `unpack.ts`, which the bundler puts here. */
declare const RELAY_SCRIPT: string;
declare const UNPACK_SCRIPT: string;

const parts = new Map<string, Part>();
const workers = new Map<number, Worker | undefined>();
const addresses = new Map<GuestKind, string>();
let relay: Worker | undefined;
let python: ReturnType<typeof preparePython> | undefined;

/** Without `Promise.withResolvers`, which older browsers lack: the frame gets no polyfills. */
function part(name: string): Part {
  if (!parts.has(name)) {
    let resolve: Part["resolve"] = () => {};
    const promise = new Promise<string | Blob>((settle) => {
      resolve = settle;
    });
    parts.set(name, { promise, resolve });
  }
  return parts.get(name) as Part;
}

async function bytesOf(name: string): Promise<Uint8Array<ArrayBuffer>> {
  const worker = new Worker(URL.createObjectURL(new Blob([UNPACK_SCRIPT])));
  const answer = new Promise<ArrayBuffer | string>((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = ({ message }) => resolve(message ?? "the browser would not start a worker");
  });
  worker.postMessage({ content: await part(name).promise, gzipped: name !== LIBRARY_PART } satisfies Packed);
  parts.delete(name);
  const bytes = await answer;
  worker.terminate();
  if (typeof bytes === "string") throw new Error(bytes);
  return new Uint8Array(bytes);
}

async function compiled({ buffer }: Uint8Array<ArrayBuffer>): Promise<WebAssembly.Module> {
  const module = await WebAssembly.compile(buffer);
  // Freed now, where the browser can: the frame may never collect its garbage.
  buffer.transfer?.(0);
  return module;
}

function preparePython() {
  return {
    machine: bytesOf("python-wasm").then(compiled),
    snapshot: bytesOf("python-snapshot"),
    library: part(LIBRARY_PART).promise.then(() => bytesOf(LIBRARY_PART)),
  };
}

// The first message brings the port, and Python's machine; its snapshot and its library follow. Nothing keeps a way
// to the port but the guest's closures.
const workerScript = (arrive: string) => `"use strict";{
const arrive = ${arrive};
const next = (onMessage) => addEventListener("message", onMessage, { once: true });
next(({ data, ports: [port] }) => {
  const send = port.postMessage.bind(port);
  let supply;
  const standardLibrary = new Promise((resolve) => { supply = (event) => resolve(event.data); });
  const python = data && { wasm: data, standardLibrary, snapshot: new Promise((resolve) => next((event) => { resolve(event.data); next(supply); })) };
  const onRejection = (listener) => addEventListener("unhandledrejection", (event) => listener(event.reason) && event.preventDefault());
  arrive({ python, port: { send, onRejection, listen(onMessage) { port.onmessage = (event) => onMessage(event.data); } } });
});
}`;

/** The port for a guest, which leads to the page's by way of the relay. */
function relayed(id: number, page: MessagePort): MessagePort {
  const { port1, port2 } = new MessageChannel();
  relay ??= new Worker(URL.createObjectURL(new Blob([RELAY_SCRIPT])));
  relay.postMessage(id, [page, port1]);
  return port2;
}

async function spawn(
  id: number,
  kind: GuestKind,
  page: MessagePort,
  died: (detail?: string) => void,
): Promise<void> {
  workers.set(id, undefined);
  const port = relayed(id, page);
  if (kind !== "typescript") python ??= preparePython();
  const script = await part(kind).promise;
  if (!addresses.has(kind))
    addresses.set(kind, URL.createObjectURL(new Blob([workerScript(String(script))])));
  if (!workers.has(id)) return;
  const worker = new Worker(addresses.get(kind) as string);
  workers.set(id, worker);
  worker.onerror = (event) => {
    event.preventDefault();
    // With a message, it is a stray exception of the program's, and the worker lives on.
    if (!event.message) died();
  };
  if (!python || kind === "typescript") return worker.postMessage(undefined, [port]);
  worker.postMessage(await python.machine, [port]);
  for (const bytes of [python.snapshot, python.library]) {
    // Handed over, since a message that is cloned keeps a second copy until the worker collects it.
    const copy = (await bytes).slice();
    worker.postMessage(copy, [copy.buffer]);
  }
}

addEventListener("message", function connect({ source, ports: [page] }) {
  if (source !== parent || !page) return;
  removeEventListener("message", connect);
  const tell = (message: FromFrame) => page.postMessage(message);
  page.onmessage = ({ data, ports: [port] }: MessageEvent<ToFrame>) => {
    if ("ping" in data) tell({ pong: true });
    else if ("part" in data) part(data.part).resolve(data.content);
    else if ("kill" in data) {
      workers.get(data.kill)?.terminate();
      workers.delete(data.kill);
      relay?.postMessage(data.kill);
    } else if (port) {
      const died = (detail?: string) => tell({ died: data.spawn, detail });
      spawn(data.spawn, data.kind, port, died).catch((error) => died(String(error)));
    }
  };
});
