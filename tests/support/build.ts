import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { BUILT_IN_ROOT } from "../../src/course/folders.ts";

const builds = new Map<string, Promise<string>>();

/**
 * The folder of a course's site, built only if its sources have changed. Test files share it, so none may write there.
 * It is built in a process of its own, since Astro's Vite and vitest's do not mix.
 */
export function builtSite(root = BUILT_IN_ROOT): Promise<string> {
  return builds.getOrInsertComputed(root, async () => {
    const env = Object.fromEntries(
      Object.entries(process.env).filter(
        ([name]) => !/^(VITEST|NODE_ENV$|TEST$|MODE$|DEV$|PROD$|SSR$|BASE_URL$)/.test(name),
      ),
    );
    const script = join(import.meta.dirname, "build-process.ts");
    const { stdout } = await promisify(execFile)(process.execPath, [script, root], { env, maxBuffer: 1e8 });
    return stdout.trim().split("\n").at(-1) ?? "";
  });
}
