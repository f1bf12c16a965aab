import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { cached, fingerprint } from "../cache.ts";

// V8 takes a cache only if it was made under the same flags, so `--no-lazy` is put back first.
const COMPILER = `
const source = fs.readFileSync(process.argv[1], "utf8");
v8.setFlagsFromString("--no-lazy");
const script = new vm.Script(source, { filename: "guest" });
v8.setFlagsFromString("--lazy");
process.stdout.write(script.createCachedData());
`;

const keys = new Map<string, string>();

/**
 * V8's bytecode for a guest's script, which spares each process compiling it. The script is not run to make it.
 * Nothing if it could not be made.
 */
export function codeCacheOf(script: string): Promise<string | undefined> {
  const key = keys.get(script) ?? fingerprint([readFileSync(script, "utf8"), process.version, process.arch]);
  keys.set(script, key);
  return cached(`code-${key}.bin`, async () => {
    const options = { encoding: "buffer", env: {}, maxBuffer: 2 ** 27, windowsHide: true } as const;
    return (await promisify(execFile)(process.execPath, ["-e", COMPILER, script], options)).stdout;
  }).catch(() => undefined);
}
