import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { BUILT_IN_ROOT } from "../../src/course/folders.ts";

const SET_BY_THE_RUNNER =
  /^(VITEST|npm_(package|lifecycle|config_local_prefix)|(NODE_ENV|NODE_PATH|TEST|MODE|DEV|PROD|SSR|BASE_URL|FORCE_COLOR)$)/;

/** The environment as a user's shell would have it. */
export function userEnvironment(): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !SET_BY_THE_RUNNER.test(name)));
}

const builds = new Map<string, Promise<string>>();

/**
 * The folder of a course's site, built only if its sources have changed. Test files share it, so none may write there.
 * It is built in a process of its own, since Astro's Vite and vitest's do not mix.
 */
export function builtSite(root = BUILT_IN_ROOT): Promise<string> {
  return builds.getOrInsertComputed(root, async () => {
    const args = [join(import.meta.dirname, "build-process.ts"), root];
    const { stdout } = await promisify(execFile)(process.execPath, args, {
      env: userEnvironment(),
      maxBuffer: 1e8,
    });
    return stdout.trim().split("\n").at(-1) ?? "";
  });
}
