// `npm run lint`: the linter, the format check, the type checkers, the import rules and dead code. All run, even when one fails.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { text } from "node:stream/consumers";
import { forEachConcurrently } from "../src/sandbox/concurrency.ts";

const CHECKS = [
  ["node_modules/@biomejs/biome/bin/biome", "ci", "--error-on-warnings"],
  ["node_modules/typescript/bin/tsc"],
  ["node_modules/@astrojs/check/bin/astro-check.js", "--minimumSeverity=warning"],
  ["node_modules/dependency-cruiser/bin/dependency-cruiser.mjs", "src"],
  ["node_modules/knip/bin/knip.js", "--no-progress"],
];

await forEachConcurrently(CHECKS, availableParallelism(), async (words) => {
  const child = spawn(process.execPath, words, { stdio: ["ignore", "pipe", "pipe"] });
  // Held back, so that the lines of two checks do not mix.
  const [output, errors, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "exit"),
  ]);
  process.stdout.write(output);
  process.stderr.write(errors);
  if (status !== 0) process.exitCode = 1;
});
