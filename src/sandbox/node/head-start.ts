// What spares each guest's process the same work. No script of ours, and no learner's, is run to make it.
import { execFile } from "node:child_process";
import { mkdtempDisposableSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { cached, fingerprint } from "../cache.ts";

interface HeadStart {
  /** For Node. */
  flags: string[];
  /** The path of V8's bytecode for the guest's script. */
  code?: string;
}

// V8 takes a cache only if it was made under the same flags, so `--no-lazy` is put back first.
const COMPILER = `
const source = fs.readFileSync(process.argv[1], "utf8");
v8.setFlagsFromString("--no-lazy");
const script = new vm.Script(source, { filename: "guest" });
v8.setFlagsFromString("--lazy");
process.stdout.write(script.createCachedData());
`;

async function runNode(...args: string[]): Promise<Buffer> {
  const options = { encoding: "buffer", env: {}, maxBuffer: 2 ** 27, windowsHide: true } as const;
  return (await promisify(execFile)(process.execPath, args, options)).stdout;
}

/** Two builds of one version cannot use each other's snapshots. */
function thisNode(): string[] {
  return [process.version, process.arch, process.execPath, String(statSync(process.execPath).mtimeMs)];
}

/** Node just after it has started. Its makers' builds hold one; conda-forge's takes twice as long to start without. */
async function snapshotFlags(): Promise<string[]> {
  if (process.features.cached_builtins) return [];
  const path = await cached(`node-${fingerprint(thisNode())}.blob`, async () => {
    using folder = mkdtempDisposableSync(join(tmpdir(), "boardwork-"));
    const [empty, blob] = [join(folder.path, "empty.cjs"), join(folder.path, "node.blob")];
    writeFileSync(empty, "");
    await runNode(`--snapshot-blob=${blob}`, "--build-snapshot", empty);
    return readFileSync(blob);
  });
  return [`--snapshot-blob=${path}`];
}

const keys = new Map<string, string>();

/** Nothing, if it could not be made: a guest then starts more slowly. */
export async function headStartOf(script: string): Promise<HeadStart> {
  try {
    const flags = await snapshotFlags();
    // Bytecode fits only the snapshot that it was made under.
    const key = keys.getOrInsertComputed(`${script} ${flags}`, () =>
      fingerprint([readFileSync(script, "utf8"), ...thisNode(), ...flags]),
    );
    return { flags, code: await cached(`code-${key}.bin`, () => runNode(...flags, "-e", COMPILER, script)) };
  } catch {
    return { flags: [] };
  }
}
