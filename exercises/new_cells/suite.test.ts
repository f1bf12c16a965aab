import { expect, it } from "vitest";
import { BLACK, startingCells, WHITE } from "../othello-start.ts";
import { new_cells } from "./solution";

it("returns 64 squares: four discs, and EMPTY everywhere else", () => {
  expect(new_cells()).toEqual(startingCells());
});

it("puts WHITE at 27 and 36, and BLACK at 28 and 35", () => {
  const cells = new_cells();
  const discs = [27, 36, 28, 35].map((index) => cells?.[index] ?? null);
  expect(discs, "These are your squares 27, 36, 28 and 35.").toEqual([WHITE, WHITE, BLACK, BLACK]);
});

it("makes a new list on every call", () => {
  const first = new_cells();
  const second = new_cells();
  expect(second).toEqual(startingCells());
  expect(second, "Two games must not share one board.").not.toBe(first);
});
