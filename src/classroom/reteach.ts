import type { Entry, Mark, Work } from "./formats/gradebook.ts";
import type { Student } from "./students.ts";

/** Students who went wrong in one way on one exercise. */
export interface Topic {
  kind: "mistake" | "test";
  /** The mistake's advice, or the test's name. */
  title: string;
  names: string[];
  /** Shown to the class, so it names nobody. */
  example: Pick<Work, "language" | "source"> & Pick<Mark, "verdict">;
}

const COMMENTS = {
  python: /("""[\s\S]*?"""|'''[\s\S]*?''')|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|(#.*)/g,
  typescript: /(`[^`]*`)|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|(\/\/.*|\/\*[\s\S]*?\*\/)/g,
};

/** Takes comments out, and the student's name and id wherever they appear. Lines keep their numbers. */
function nameless({ language, source }: Work, entry: Entry, listedAs: string): string {
  const bare = source.replace(COMMENTS[language], (whole, _long, comment) =>
    comment ? whole.replace(/[^\n]/g, "") : whole,
  );
  const names = `${entry.name} ${listedAs}`.match(/[\p{L}\p{M}]{2,}/gu) ?? [];
  const ids = entry.id?.match(/[\p{L}\p{N}]{4,}/gu) ?? [];
  // A student called Max must not lose `max(…)`, so a call is left alone.
  const own = new RegExp(
    `(?<![\\p{L}\\p{N}])(${[...names, ...ids].join("|") || "\\0"})(?![\\p{L}\\p{N}(])`,
    "giu",
  );
  return bare.replace(own, "someone").replace(/[ \t]+$/gm, "");
}

/** The ways in which the class went wrong on an exercise: recognised mistakes, then tests, commonest first. */
export function topicsOf(exercise: string, students: Student[]): Topic[] {
  const failed = students.flatMap(({ name, entry }) => {
    const [work, verdict] = [entry?.work[exercise], entry?.marks[exercise]?.verdict];
    const ran = verdict?.status === "failed" && verdict.tests.length > 0;
    return entry && work && verdict && (ran || verdict.error) ? [{ name, entry, work, verdict }] : [];
  });
  type Failed = (typeof failed)[number];

  function topics(kind: Topic["kind"], titlesOf: (each: Failed) => string[]): Topic[] {
    const pairs = failed.flatMap((each) => [...new Set(titlesOf(each))].map((title) => ({ title, each })));
    return [...Map.groupBy(pairs, ({ title }) => title)]
      .map(([title, group]) => {
        // The best example fails here first, so that its drawn failure is this one, and is short.
        const cost = ({ work, verdict }: Failed) =>
          work.source.length +
          (verdict.tests.find(({ status }) => status !== "passed")?.name === title ? 0 : 1e6);
        const best = group.map(({ each }) => each).reduce((a, b) => (cost(b) < cost(a) ? b : a));
        const source = nameless(best.work, best.entry, best.name);
        const example = { language: best.work.language, source, verdict: best.verdict };
        return { kind, title, names: group.map(({ each }) => each.name), example };
      })
      .sort((a, b) => b.names.length - a.names.length);
  }

  return [
    ...topics("mistake", ({ verdict }) => (verdict.advice ? [verdict.advice] : [])),
    ...topics("test", ({ verdict }) =>
      verdict.loaded
        ? verdict.tests.filter(({ status }) => status !== "passed").map(({ name }) => name)
        : ["the program loads"],
    ),
  ];
}
