import * as fc from "fast-check";
import { expect, it } from "vitest";
import { rephrase, rephraseName } from "../../../src/text/phrases.ts";

const PHRASES = {
  "a row": "una fila",
  "finds {1} in `{board}`": "en `{board}` encuentra {1}",
  "keeps `a > b`": "conserva `a > b`",
  winner: "ganador",
  test_half: "da la mitad",
};

it.each([
  ["finds a row in `a row`", "en `a row` encuentra una fila"],
  ["finds $& in `{1}`", "en `{1}` encuentra $&"],
  ["winner > keeps `a > b`", "ganador > conserva `a > b`"],
  ["TestAll > test_half[4-2]", "TestAll > da la mitad[4-2]"],
  ["constructor", "constructor"],
  ["finds nothing", "finds nothing"],
])("translates the name %j", (name, wanted) => {
  expect(rephraseName(name, PHRASES)).toBe(wanted);
});

it("keeps whatever a suite put into its words", () => {
  fc.assert(
    fc.property(fc.string({ unit: "grapheme" }), (board) => {
      expect(rephrase(`finds 3 in \`${board}\``, PHRASES)).toBe(`en \`${board}\` encuentra 3`);
    }),
    { seed: 19, numRuns: 200 },
  );
});
