import { readFileSync } from "node:fs";
import { boardworkSuites } from "../../../src/sandbox/vitest-plugin.ts";

const source = readFileSync(new URL("solution.ts", import.meta.url), "utf8");
const names = ["add", "Counter", "each", "later", "pair", "Refusal", "refuse"];

export default {
  cacheDir: process.env.PARITY_CACHE,
  plugins: [boardworkSuites({ programFor: () => ({ program: { language: "typescript", source }, names }) })],
  test: { include: ["features.suite.ts"], dangerouslyIgnoreUnhandledErrors: true },
};
