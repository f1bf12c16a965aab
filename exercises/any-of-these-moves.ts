import { expect } from "vitest";

/** Passes for any of several equally good moves. A failure shows the first of them, and names the rest. */
export function expectAnyOf(answer: unknown, good: number[][], kind: string) {
  const chosen = good.find((square) => JSON.stringify(square) === JSON.stringify(answer));
  const list = good.map(([row, col]) => `(${row}, ${col})`).join(", ");
  const words = good.length === 1 ? `The only ${kind} is ${list}.` : `Any ${kind} will do: ${list}.`;
  expect(answer, words).toEqual(chosen ?? good[0]);
}
