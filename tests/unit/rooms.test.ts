import { readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, join, posix } from "node:path";
import { describe, expect, it } from "vitest";
import { BUILT_IN_ROOT } from "../../src/course/folders.ts";
import { bundledPackages } from "../../src/site/notices.ts";

const ENGINE = ["sandbox", "grading", "languages", "testing"];
const PURE = ["games", "boards", ...ENGINE];

/** What each room may import, and where it may take only types. */
const ROOMS: Record<string, { code: string[]; types?: string[] }> = {
  games: { code: [] },
  boards: { code: ["games"] },
  languages: { code: [] },
  testing: { code: [] },
  grading: { code: ["languages", "testing"] },
  sandbox: { code: ["grading", "languages"], types: ["testing"] },
  course: { code: ["sandbox", "grading", "languages"] },
  progress: { code: [], types: [...PURE, "course"] },
  classroom: { code: ["sandbox", "progress", "grading", "languages"], types: ["course"] },
  widgets: { code: [...PURE, "progress", "classroom"], types: ["course"] },
  site: { code: [...PURE, "course", "progress", "classroom", "widgets"] },
  cli: { code: [...PURE, "course", "progress", "classroom", "site"] },
};

interface Import {
  from: string;
  /** A path under src/, or a package's name. */
  to: string;
  kind: "code" | "types" | "lazy";
  isPackage: boolean;
}

const SOURCE = join(BUILT_IN_ROOT, "src");
const files = readdirSync(SOURCE, { recursive: true, encoding: "utf8" })
  .map((file) => file.replaceAll("\\", "/"))
  .filter((file) => /\.(tsx?|astro|[cm]?js)$/.test(file));
const textOf = (file: string) => readFileSync(join(SOURCE, file), "utf8");
const roomOf = (file: string) => file.split("/")[0] ?? "";

function importsIn(from: string, text: string): Import[] {
  // Text in backticks is code that the file writes, not code that it runs.
  const code = text.replace(/^\s*(\/\/|\/?\*).*/gm, "").replace(/`(\\.|[^`\\])*`/gs, "``");
  const statements = code.matchAll(
    /^(?:import|export) (type )?(?:[\w\s{},*]+ from )?"([^"]+)"|(typeof )?\bimport\(\s*"([^"]+)"/gm,
  );
  return [...statements].map(([, type, fixed, typeOf, lazy]) => {
    const name = fixed ?? lazy ?? "";
    const isPackage = !name.startsWith(".");
    const to = isPackage
      ? name.split("/", name.startsWith("@") ? 2 : 1).join("/")
      : posix.join(dirname(from), name);
    return { from, to, isPackage, kind: type || typeOf ? "types" : lazy ? "lazy" : "code" };
  });
}

function trespasses(imports: Import[]): string[] {
  return imports
    .filter(({ from, to, kind, isPackage }) => {
      const { code = [], types = [] } = ROOMS[roomOf(from)] ?? {};
      return !isPackage && ![roomOf(from), ...code, ...(kind === "types" ? types : [])].includes(roomOf(to));
    })
    .map(({ from, to }) => `${from} → ${to}`);
}

function cycles(imports: Import[]): string[] {
  const edges = Map.groupBy(
    imports.filter(({ kind }) => kind === "code"),
    ({ from }) => from,
  );
  const finished = new Set<string>();
  const visit = (file: string, path: string[]): string[] => {
    if (path.includes(file)) return [[...path.slice(path.indexOf(file)), file].join(" → ")];
    if (finished.has(file)) return [];
    const found = (edges.get(file) ?? []).flatMap(({ to }) => visit(to, [...path, file]));
    finished.add(file);
    return found;
  };
  return [...edges.keys()].flatMap((file) => visit(file, []));
}

describe("the rooms of src/", () => {
  const imports = files.flatMap((file) => importsIn(file, textOf(file)));
  const packages = imports.filter(({ isPackage, to }) => isPackage && !isBuiltin(to) && !to.includes(":"));

  it("are these", () => expect([...new Set(files.map(roomOf))].sort()).toEqual(Object.keys(ROOMS).sort()));

  it("import only what they may", () => expect(trespasses(imports)).toEqual([]));

  it("have no cycles", () => expect(cycles(imports)).toEqual([]));

  it("would show a trespass or a cycle", () => {
    const wrong = [
      ...importsIn("games/a.ts", 'import {\n  b,\n} from "../boards/b.ts";'),
      ...importsIn("boards/b.ts", 'export * from "../games/a.ts";'),
      ...importsIn(
        "widgets/c.ts",
        'import type { D } from "../course/d.ts";\nawait import("../course/load.ts");',
      ),
    ];
    expect(trespasses(wrong)).toEqual(["games/a.ts → boards/b.ts", "widgets/c.ts → course/load.ts"]);
    expect(cycles(wrong)).toEqual(["games/a.ts → boards/b.ts → games/a.ts"]);
  });

  it("import only packages that an install brings", () => {
    const { dependencies } = JSON.parse(readFileSync(join(BUILT_IN_ROOT, "package.json"), "utf8"));
    expect(packages.filter(({ to, kind }) => kind !== "types" && !(to in dependencies))).toEqual([]);
  });

  it("put in the page only packages that have a notice", () => {
    const buildTools = ["esbuild", "vitest"];
    const inPage = packages.filter(
      ({ from, kind }) => kind !== "types" && !["course", "site", "cli"].includes(roomOf(from)),
    );
    expect(inPage.filter(({ to }) => ![...bundledPackages(), ...buildTools].includes(to))).toEqual([]);
  });

  it("never name a lesson or an exercise", () => {
    // An id of one word, such as `value`, is also a word of English.
    const ids = ["lessons", "exercises"]
      .flatMap((kind) => readdirSync(join(BUILT_IN_ROOT, kind)))
      .filter((id) => /^[a-z]+([-_][a-z]+)+$/.test(id));
    const named = new RegExp(`(lessons?|exercises?)(/|: ?"?|="|\\(")(${ids.join("|")})\\b`);
    expect(files.filter((file) => named.test(textOf(file)))).toEqual([]);
  });
});
