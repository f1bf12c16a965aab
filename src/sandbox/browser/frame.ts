// The script of the sandboxed frame. It makes workers for the page, and runs none of the learner's code itself.
import type { Language } from "../../languages/language.ts";
import type { Arrival } from "../guest/serve.ts";
import type { FromFrame, ToFrame } from "./parts.ts";

const parts = new Map<string, PromiseWithResolvers<string>>();
const workers = new Map<number, Worker | undefined>();
const addresses = new Map<Language, string>();
let python: Promise<Arrival["python"]> | undefined;

function part(name: string): PromiseWithResolvers<string> {
  if (!parts.has(name)) parts.set(name, Promise.withResolvers());
  return parts.get(name) as PromiseWithResolvers<string>;
}

function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  if (typeof Uint8Array.fromBase64 === "function") return Uint8Array.fromBase64(text);
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

async function unpacked(name: string): Promise<Response> {
  const bytes = fromBase64(await part(name).promise);
  parts.delete(name);
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream, { headers: { "Content-Type": "application/wasm" } });
}

async function preparePython(): Promise<Arrival["python"]> {
  const bytes = async (name: string) => new Uint8Array(await (await unpacked(name)).arrayBuffer());
  const [wasm, standardLibrary, snapshot] = await Promise.all([
    WebAssembly.compileStreaming(unpacked("python-wasm")),
    bytes("python-library"),
    bytes("python-snapshot"),
  ]);
  return { wasm, standardLibrary, snapshot };
}

// The first message brings the port. Nothing keeps a way to it but the guest's closures.
const workerScript = (arrive: string) => `"use strict";{
const arrive = ${arrive};
addEventListener("message", ({ data, ports: [port] }) => {
  const send = port.postMessage.bind(port);
  arrive({ ...data, port: { send, listen(onMessage) { port.onmessage = (event) => onMessage(event.data); } } });
}, { once: true });
}`;

async function spawn(
  id: number,
  language: Language,
  port: MessagePort,
  died: (detail: string) => void,
): Promise<void> {
  workers.set(id, undefined);
  if (language === "python") python ??= preparePython();
  const script = await part(language).promise;
  if (!addresses.has(language))
    addresses.set(language, URL.createObjectURL(new Blob([workerScript(script)])));
  if (!workers.has(id)) return;
  const worker = new Worker(addresses.get(language) as string);
  workers.set(id, worker);
  worker.onerror = (event) => {
    event.preventDefault();
    // With a message, it is a stray exception of the program's, and the worker lives on.
    if (!event.message) died("the browser would not start a worker");
  };
  worker.postMessage(language === "python" ? { python: await python } : {}, [port]);
}

addEventListener("message", function connect({ source, ports: [page] }) {
  if (source !== parent || !page) return;
  removeEventListener("message", connect);
  const tell = (message: FromFrame) => page.postMessage(message);
  page.onmessage = ({ data, ports: [port] }: MessageEvent<ToFrame>) => {
    if ("ping" in data) tell({ pong: true });
    else if ("part" in data) part(data.part).resolve(data.text);
    else if ("kill" in data) {
      workers.get(data.kill)?.terminate();
      workers.delete(data.kill);
    } else if (port) {
      const died = (detail: string) => tell({ died: data.spawn, detail });
      spawn(data.spawn, data.language, port, died).catch((error) => died(String(error)));
    }
  };
});
