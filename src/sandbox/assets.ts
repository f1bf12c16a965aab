import { copyFile, mkdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { FRAME_PART, LIBRARY_PART, PART_SCRIPT, PARTS } from "./browser/parts.ts";
import { cached } from "./cache.ts";
import { bundle, engineFingerprint, guestFiles } from "./guest-files.ts";
import type { GuestKind } from "./guest-kind.ts";

export { engineFingerprint };

async function textOf(part: string): Promise<string> {
  if (part === FRAME_PART) {
    const worker = async (name: string) =>
      JSON.stringify(await bundle(`browser/${name}.ts`, { format: "iife" }));
    const define = { RELAY_SCRIPT: await worker("relay"), UNPACK_SCRIPT: await worker("unpack") };
    return bundle("browser/frame.ts", { format: "iife", define });
  }
  const { script, python } = await guestFiles(part in PARTS ? (part as GuestKind) : "python");
  const binary = {
    "python-wasm": python?.wasm,
    [LIBRARY_PART]: python?.standardLibrary,
    "python-snapshot": python?.snapshot,
  }[part];
  if (!binary) return readFile(script, "utf8");
  const bytes = await readFile(binary);
  return (part === LIBRARY_PART ? bytes : gzipSync(bytes, { level: 9 })).toString("base64");
}

/** A classic script in plain ASCII, so that it reads the same whatever encoding a server claims. */
function asScript(text: string): string {
  const escaped = JSON.stringify(text).replace(
    /[\x7f-\uffff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  return PART_SCRIPT.start + escaped.slice(1, -1) + PART_SCRIPT.end;
}

/** Fills the folder that a browser's sandbox loads from. Its name should hold `engineFingerprint()`. */
export async function writeSandboxAssets(folder: string, kinds: readonly GuestKind[]): Promise<void> {
  await mkdir(folder, { recursive: true });
  const parts = kinds.flatMap((kind) => [...PARTS[kind], ...(kind === "typescript" ? [] : [LIBRARY_PART])]);
  for (const part of new Set([FRAME_PART, ...parts])) {
    const file = await cached(`part-${part}-${engineFingerprint()}.js`, async () =>
      asScript(await textOf(part)),
    );
    await copyFile(file, join(folder, `${part}.js`));
  }
}
