// `npm test`. Arguments go to vitest: `npm test -- --project unit`, `npm test -- tests/unit/course`.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { builtSite } from "../tests/support/build.ts";
import { ensureBrowser } from "./install-browser.ts";

const args = process.argv.slice(2);
const projects = args.some((word) => word.startsWith("--project"))
  ? []
  : ["unit", "suites", "suites-python", "browser"];

if (args.length === 0 || args.some((word) => /browser|heavy|\bci\b/.test(word))) {
  ensureBrowser();
  // Built first, so that it does not compete with tests that hold a clock.
  await builtSite();
}
const vitest = join(import.meta.dirname, "../node_modules/vitest/vitest.mjs");
const words = [vitest, "run", ...projects.map((name) => `--project=${name}`), ...args];
process.exit(spawnSync(process.execPath, words, { stdio: "inherit" }).status ?? 1);
