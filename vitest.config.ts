import { defineConfig, type TestProjectInlineConfiguration } from "vitest/config";

const MINUTE = 60_000;

/** Time limits only catch a hang: no test measures speed. */
function project(name: string, minutes: number): TestProjectInlineConfiguration {
  const timeout = minutes * MINUTE;
  return {
    extends: true,
    test: {
      name,
      include: [`tests/${name}/**/*.test.{ts,tsx}`],
      testTimeout: timeout,
      hookTimeout: 10 * MINUTE,
      expect: { poll: { timeout: MINUTE / 2 } },
    },
  };
}

export default defineConfig({
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  test: {
    projects: [project("unit", 2), project("browser", 4), project("ci", 10), project("data", 4)],
  },
});
