import { expect, it } from "vitest";
import { createFinder } from "../../../src/widgets/features/search/find.ts";

const passage = (title: string, text: string) => ({ title, text, within: "", path: title });
const find = createFinder([
  passage("Loops", `${"Go round again. ".repeat(20)}A list can be visited. Then n % 2 || stop.`),
  passage("Lists", "Call get_column on a grid."),
]);
const titles = (query: string) => find(query).map(({ title }) => title);

it("ranks a title above a mention", () => {
  expect(titles("list")).toEqual(["Lists", "Loops"]);
});

it("finds names, operators and near misses", () => {
  expect(titles("get_column")).toEqual(["Lists"]);
  expect(titles("%")).toEqual(["Loops"]);
  expect(titles("||")).toEqual(["Loops"]);
  expect(titles("colunn")).toEqual(["Lists"]);
});

it.each(["", "  ", "(", "[\\", "zebra"])("finds nothing for %j", (query) => {
  expect(find(query)).toEqual([]);
});

it("shows the words round the match", () => {
  const [before, match, after] = find("visited")[0]?.excerpt ?? [];
  expect(before).toMatch(/^….*A list can be $/);
  expect([match, after]).toEqual(["visited", ". Then n % 2 || stop."]);
});

const findAbroad = createFinder([
  passage("Funciones", "Una función devuelve el tamaño. ¿Cuál es el número?"),
  passage("ループ", "ここでは繰り返しを学びます。forループで同じ命令を何度も実行できます。"),
]);

it.each([
  ["función", "Funciones", "función"],
  ["FUNCION devuelve", "Funciones", "función"],
  ["tamano", "Funciones", "tamaño"],
  ["nu\u0301mero", "Funciones", "número"],
  ["dévuelve", "Funciones", "devuelve"],
  ["命令", "ループ", "命令"],
  ["for", "ループ", "for"],
])("finds %s, with or without accents and spaces, and marks it as it is written", (query, title, marked) => {
  expect(findAbroad(query).map((found) => [found.title, found.excerpt[1]])).toEqual([[title, marked]]);
});
