import * as fc from "fast-check";
import { expect, it } from "vitest";
import { contrast, paletteOf } from "../../../src/site/styles/palette.ts";

const GROUNDS = ["paper", "surface", "sunken", "accent-soft"];
const CODE = ["keyword", "string", "number", "function", "comment"].map((kind) => `code-${kind}`);
const PAIRS = [
  ...["ink", "muted", "accent"].flatMap((text) => GROUNDS.map((ground) => [text, ground])),
  ...CODE.flatMap((text) =>
    ["code-paper", "sunken", "warn-soft", "bad-soft"].map((ground) => [text, ground]),
  ),
  ...["good", "warn", "bad"].flatMap((tone) => [tone, "ink", "muted"].map((text) => [text, `${tone}-soft`])),
  ["on-accent", "accent"],
  ["on-felt", "felt"],
];

function faintPairs(accent?: string): string[] {
  const palette = paletteOf(accent);
  const colour = (name = "", theme = 0) => palette[name]?.[theme] ?? "";
  return [0, 1].flatMap((theme) =>
    PAIRS.filter(([text, ground]) => !(contrast(colour(text, theme), colour(ground, theme)) >= 4.5)).map(
      ([text, ground]) => `${text} on ${ground} (${theme ? "dark" : "light"})`,
    ),
  );
}

it("measures contrast as WCAG does", () => {
  expect(contrast("#000", "#ffffff")).toBeCloseTo(21);
  expect(contrast("#767676", "#ffffff")).toBeCloseTo(4.54);
});

it("gives all text AA contrast in both themes, whatever the course's accent", async () => {
  for (const accent of [undefined, "#ffffff", "#000000", "#ff0"]) expect(faintPairs(accent)).toEqual([]);
  const accents = fc.nat(0xffffff).map((value) => `#${value.toString(16).padStart(6, "0")}`);
  await fc.assert(
    fc.property(accents, (accent) => void expect(faintPairs(accent)).toEqual([])),
    { seed: 1 },
  );
});
