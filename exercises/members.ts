import { expect } from "vitest";

/** Names a missing attribute or method, which would otherwise look like one that holds nothing. */
export function having<T extends object>(instance: T, ...names: string[]): T {
  const missing = names.filter((name) => Reflect.get(instance, name) === undefined);
  if (missing.length > 0) {
    const note = `Your class has no \`${missing[0]}\` yet. Check the spelling. This is what is missing.`;
    expect(missing, note).toEqual([]);
  }
  return instance;
}
