import { expect, it } from "vitest";
import { compute_location } from "./solution";

it("numbers all nine squares when asked from the last to the first", () => {
  for (let index = 8; index >= 0; index--) {
    expect(compute_location(Math.floor(index / 3), index % 3)).toBe(index);
  }
});

it("gives a square the same index however often it is asked", () => {
  for (let again = 0; again < 3; again++) {
    expect(compute_location(2, 0)).toBe(6);
    expect(compute_location(0, 2)).toBe(2);
  }
});
