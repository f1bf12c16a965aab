// A worker that turns one of Python's parts into bytes, and is then ended. Unpacking leaves several times their size
// as garbage, which a frame that does nothing else would keep for as long as the page is open.
import type { Packed } from "./parts.ts";

function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  if (typeof Uint8Array.fromBase64 === "function") return Uint8Array.fromBase64(text);
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

async function unpack({ content, gzipped }: Packed): Promise<ArrayBuffer> {
  const bytes = fromBase64(typeof content === "string" ? content : await content.text());
  if (!gzipped) return bytes.buffer;
  return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

addEventListener("message", ({ data }: MessageEvent<Packed>) =>
  unpack(data).then(
    (bytes) => postMessage(bytes, { transfer: [bytes] }),
    (error) => postMessage(String(error)),
  ),
);
