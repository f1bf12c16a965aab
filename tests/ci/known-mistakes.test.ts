import { readdirSync } from "node:fs";
import { basename, join, parse } from "node:path";
import { describe, expect, it } from "vitest";
import { languageOfFile } from "../../src/languages/language.ts";
import { ROOT, useGrader } from "../support/grader.ts";

const { course, checkCase } = useGrader();

describe.each(["compute_location", "get_ttt_winner", "check_and_clear", "value"])("%s", (id) => {
  const mistakes = course.exercises.find((exercise) => exercise.id === id)?.mistakes ?? [];
  const files = readdirSync(join(ROOT, "tests/cases/rewritten", id));
  const stem = (file: string) => parse(basename(file)).name;

  it("has each of its known mistakes rewritten", () => {
    expect(new Set(files.map(stem))).toEqual(new Set(mistakes.map(({ file }) => stem(file))));
  });

  it.each(files)("gives %s the advice of the mistake that it rewrites", async (name) => {
    const own = mistakes.filter(({ file }) => stem(file) === stem(name));
    const mistake = own.find(({ language }) => language === languageOfFile(name)) ?? own[0];
    expect((await checkCase(`rewritten/${id}/${name}`, {}, id)).advice).toBe(mistake?.advice);
  });
});
