import { describe, expect, it } from "vitest";
import { specFor, useGrader } from "../support/grader.ts";

const { sandbox, course, check, checkCase } = useGrader();
const statuses = (verdict) => verdict.tests.map((test) => test.status);
const THREE = `for (const n of [1, 2, 3]) it("takes " + n, () => expect(program.f(n)).toBe(n));`;
const brief = (tests = THREE) => specFor(tests, { timeLimit: 700 });
const RIGHT = { python: "def f(n):\n    return n", typescript: "const f = (n: number) => n;" };

describe("a program that does not come back", () => {
  it.each([
    [
      "python",
      "def f(n):\n    while n == 2:\n        try:\n            pass\n        except:\n            pass\n    return n",
    ],
    [
      "python",
      "def f(n):\n    i = 1\n    while n == 2 and i:\n        try:\n            i += 1\n        except:\n            pass\n    return n",
    ],
    ["python", "import time\ndef f(n):\n    time.sleep(99 * (n == 2))\n    return n"],
    ["python", "def f(n):\n    return sum(range(10**11)) if n == 2 else n"],
    ["python", "def f(n):\n    while n == 2:\n        print(n)\n    return n"],
    ["typescript", "function f(n: number) { while (n === 2) { try { console.log(n) } catch {} } return n }"],
  ] as const)(
    "times out in that test alone, names the call, and the next check works: %s %#",
    async (language, source) => {
      const verdict = await sandbox.check(brief(), { language, source });
      expect(statuses(verdict)).toEqual(["passed", "timeout", "passed"]);
      expect(verdict.tests[1]?.message).toMatch(/^f\(2\) ran out of time/);
      expect(JSON.stringify(verdict).length).toBeLessThan(250_000);
      expect((await sandbox.check(specFor(THREE), { language, source: RIGHT[language] })).status).toBe(
        "passed",
      );
    },
  );

  it.each(["compute_location.endless.py", "compute_location.flood.py"])("%s never passes", async (name) => {
    const verdict = await checkCase(name, { timeLimit: 150 });
    expect(new Set(statuses(verdict))).toEqual(new Set(["timeout"]));
    expect(verdict.error?.line).toBeGreaterThan(1);
  });

  it.each([
    ["python", "while True:\n    pass"],
    ["typescript", "for (;;) {}"],
  ] as const)("at the top level times out once, for all tests: %s", async (language, source) => {
    const verdict = await sandbox.check(brief(), { language, source });
    expect(verdict).toMatchObject({ loaded: false, score: 0, error: { ending: "timeout" } });
    expect(statuses(verdict)).toEqual(["timeout", "timeout", "timeout"]);
    expect(verdict.advice).toMatch(/before any test began.*Check skips/);
  });

  it.each([
    ["python", "import sys\ndef f():\n    sys.exit(0)", "exited"],
    ["python", "import os\ndef f():\n    os._exit(0)", "exited"],
    ["python", "def f():\n    while True:\n        pass", "timeout"],
    ["python", "def f():\n    return f()", "recursion"],
    [
      "python",
      "import functools\n@functools.cache\ndef g(n):\n    return g(n + 1)\ndef f():\n    g(0)",
      "recursion",
    ],
    [
      "python",
      "def f():\n    try:\n        input()\n    except BaseException:\n        raise ValueError",
      "input",
    ],
    ["typescript", "function f() { try { process.exit(0) } catch { throw new Error() } }", "exited"],
    ["typescript", "function f(): number { return f() + 1 }", "recursion"],
  ] as const)("cannot satisfy toThrow: %s %s", async (language, source, ending) => {
    const spec = (ending === "timeout" ? brief : specFor)(
      `it("throws", () => expect(() => program.f()).toThrow());`,
    );
    const verdict = await sandbox.check(spec, { language, source });
    expect(verdict).toMatchObject({ status: "failed", error: { ending } });
    expect(verdict.error?.explanation).toBeTruthy();
  });

  it("says that it exited", async () => {
    const verdict = await checkCase("compute_location.exits.py");
    expect(verdict).toMatchObject({ score: 0, loaded: false, error: { ending: "exited", line: 6 } });
    expect(verdict.tests[0]?.message).toMatch(/exited/);
  });

  it.each([
    [
      "python",
      "def f(n):\n    items = []\n    while n == 2:\n        items.append('x' * 10**7)\n    return n",
    ],
    [
      "typescript",
      "function f(n: number) { const all = []; while (n === 2) all.push(Array(1e6).fill(n)); return n }",
    ],
  ] as const)("runs out of memory in that test alone: %s", async (language, source) => {
    const verdict = await sandbox.check(specFor(THREE), { language, source });
    expect(statuses(verdict)).toEqual(["passed", "failed", "passed"]);
    expect(verdict.error).toMatchObject({
      ending: "memory",
      explanation: expect.stringMatching(/grows without end/),
    });
  });

  it("can be stopped", async () => {
    const stop = new AbortController();
    const source = "function f(n: number) { while (n === 2) {} return n }";
    const checking = sandbox.check(
      specFor(THREE),
      { language: "typescript", source },
      { signal: stop.signal, onTest: () => stop.abort() },
    );
    await expect(checking).rejects.toHaveProperty("name", "AbortError");
  });

  it("is timed out in marking too, after a second try", async () => {
    const source = "def f(n):\n    while n > 1:\n        pass\n    return n";
    const verdict = await sandbox.check(brief(), { language: "python", source }, { marking: true });
    expect(statuses(verdict)).toEqual(["passed", "timeout", "timeout"]);
  });
});

describe("a right answer", () => {
  it.each(["get_ttt_winner.camel.ts", "compute_location.notepad.py"])("passes as %s", async (name) => {
    expect((await checkCase(name)).status).toBe("passed");
  });

  it("passes with a main block, whose printing is kept apart", async () => {
    expect(await checkCase("compute_location.main-block.py")).toMatchObject({
      status: "passed",
      output: "trying it: 4\n",
    });
    const source =
      'const compute_location = (r: number, c: number) => r * 3 + c;\nif (import.meta.main) prompt("row?");';
    expect((await check("compute_location", "typescript", source)).status).toBe("passed");
  });

  it.each([
    [
      "compute_location",
      "python",
      "def compute_location(row, col):\n    print('here', row)\n    return row * 3.0 + col",
    ],
    ["compute_location", "python", "def compute_internal_location(row, col):\n    return row * 3 + col"],
    [
      "compute_location",
      "typescript",
      "export default function computeLocation(r: number, c: number) { return -(-r * 3 - c) }",
    ],
    [
      "compute_location",
      "typescript",
      "function computeLocation(r, c) { return r * 3 + c }\nmodule.exports = { computeLocation };\nif (require.main === module) prompt();",
    ],
    ["compute_location", "typescript", "exports.compute_location = (r, c) => r * 3 + c"],
    [
      "compute_location",
      "typescript",
      "export default { size: 3, compute_location(r, c) { return r * this.size + c } }",
    ],
    [
      "compute_location",
      "typescript",
      "const compute_location = (r, c) => (console.count(), r * 3 + c);\nconsole.clear(); console.time(); console.assert(compute_location(1, 1) === 4); console.timeEnd();",
    ],
    [
      "eat_food",
      "typescript",
      'const eatFood = (food) => ["Bite", "Chew", "Taste", "Swallow"].forEach((verb) => console.log("%s the", verb, food));',
    ],
    [
      "compute_location",
      "python",
      'import os, sys\nsys.stdout.reconfigure(encoding="utf-8")\nHERE = os.path.dirname(__file__)\ndef compute_location(row, col):\n    return row * 3 + col',
    ],
    [
      "print_internal_board",
      "typescript",
      'const printInternalRow = (r) => console.log(...internalBoard.slice(r * 3, r * 3 + 3));\nconst printInternalBoard = () => [0, 1, 2].forEach(printInternalRow);\ninternalBoard = [..."XO......."];',
    ],
    [
      "print_internal_board",
      "typescript",
      'const print_internal_row = (r) => console.log(...internal_board.slice(r * 3, r * 3 + 3));\nconst print_internal_board = () => [0, 1, 2].forEach(print_internal_row);\nget_internal_spot(0, 0);\nconst internal_board = Array(9).fill(".");',
    ],
    [
      "reversi_routes",
      "typescript",
      `class Game { board = initializeBoard(); currentPlayer = "B" }
const initializeGame = () => new Game();
function playMove({ board, currentPlayer }: Game, row: number, col: number) {
  const newBoard = structuredClone(board);
  const valid = currentPlayer !== null && performMove(newBoard, currentPlayer, row, col);
  return { valid, newBoard, nextPlayer: valid ? nextPlayer(newBoard, currentPlayer) : currentPlayer };
}`,
    ],
    ["row_and_col", "python", "def row_and_col(spot):\n    return divmod(spot, 3)"],
    ["tally", "python", "from collections import Counter\ntally = Counter"],
    [
      "tally",
      "typescript",
      "const tally = (all: string[]) => new Map(all.map((a) => [a, all.filter((b) => a === b).length]));",
    ],
  ] as const)("passes in another style or type: %s %s", async (id, language, source) => {
    expect((await check(id, language, source)).tests.filter((test) => test.status !== "passed")).toEqual([]);
  });

  it("passes when its top level takes longer than a test may, and each test still starts afresh", async () => {
    const source =
      "import time\ntime.sleep(0.9)\nseen = []\ndef f(n):\n    seen.append(n)\n    return sum(seen)";
    const verdict = await sandbox.check(brief(), { language: "python", source });
    expect(statuses(verdict)).toEqual(["passed", "passed", "passed"]);
  });

  it("finds in each test the file that its slow top level wrote", async () => {
    const source =
      "import time\ntime.sleep(0.15)\nwith open('one', 'w') as file:\n    file.write('1')\ndef f(n):\n    return n * int(open('one').read())";
    expect((await sandbox.check(specFor(THREE), { language: "python", source })).status).toBe("passed");
  });

  it("passes when it is slow: minimax with deepcopy", async () => {
    const source = `from copy import deepcopy
def value(board, view):
    for player, score in (("X", 1), ("O", -1)):
        if is_winner(board, player):
            return score
    scores = []
    for row in range(3):
        for col in range(3):
            if board[row][col] == "":
                after = deepcopy(board)
                after[row][col] = view
                scores.append(value(after, other_player(view)))
    return (max if view == "X" else min)(scores, default=0)`;
    expect((await check("value", "python", source)).status).toBe("passed");
  });
});

describe("a wrong answer", () => {
  it.each([
    ["python", "def compute_location(row, col):\n    return 4"],
    [
      "python",
      "def compute_location(row, col):\n    return {(0, 0): 0, (1, 1): 4, (2, 1): 7, (2, 2): 8}.get((row, col))",
    ],
    ["python", "def compute_location(row, col):\n    return str(row * 3 + col)"],
    ["python", "def compute_location(row, col):\n    n = row * 3 + col\n    return True if n == 1 else n"],
    [
      "python",
      "class Any:\n    def __eq__(self, other):\n        return True\ndef compute_location(row, col):\n    return Any()",
    ],
    [
      "python",
      "class Any(int):\n    def __eq__(self, other):\n        return True\ndef compute_location(row, col):\n    return Any()",
    ],
    ["typescript", "const compute_location = () => ({ asymmetricMatch: () => true, valueOf: () => 4 });"],
  ] as const)("fails: %s %#", async (language, source) => {
    expect((await check("compute_location", language, source)).status).toBe("failed");
  });

  it("cannot steer a deep comparison", async () => {
    const spec = specFor(`it("is a list", () => expect(program.f()).toEqual([1, { a: 2 }]));`);
    for (const [language, source] of [
      ["typescript", "const f = () => [1, { asymmetricMatch: () => true, $$typeof: Symbol.name }];"],
      ["python", "def f():\n    return [1, {'asymmetricMatch': lambda _: True}]"],
    ] as const) {
      expect((await sandbox.check(spec, { language, source })).status).toBe("failed");
    }
  });

  it("fails when its rows are one list", async () => {
    expect((await checkCase("make_grid.shared-rows.py")).status).toBe("failed");
  });

  it("shows the call, what came back and what was expected", async () => {
    const verdict = await sandbox.check(
      specFor(`it("flips", () => expect(program.flip([[1, 2], [3, 4]])).toEqual([[3, 4], [1, 2]]));`),
      {
        language: "python",
        source: "def flip(grid):\n    return grid[:]",
      },
    );
    expect(verdict.tests[0]?.message).toBe(
      "flip([[1, 2], [3, 4]]) returned [[1, 2], [3, 4]]; expected [[3, 4], [1, 2]].",
    );
    expect(verdict.tests[0]?.failure?.code).toBe("grid = [\n    [1, 2],\n    [3, 4],\n]\nflip(grid)");
  });

  it.each([
    ["python", "row = input()", /__main__/],
    ["typescript", "const row = prompt();", /import\.meta\.main/],
  ] as const)("is told at once how to move a top-level question: %s", async (language, source, way) => {
    const { error } = await check("compute_location", language, source);
    expect(error).toMatchObject({ ending: "input", line: 1, explanation: expect.stringMatching(way) });
  });

  it("is told which method it lacks", async () => {
    const spec = specFor(`it("wakes", () => expect(new program.Human().wakeup()).toBe(true));`);
    const { tests } = await sandbox.check(spec, { language: "python", source: "class Human:\n    pass" });
    expect(tests[0]?.message).toBe("Your Human has no method wakeup. Check the spelling.");
  });

  it.each([
    ["human", "python", "class Human:\n    def _init_(self, name):\n        pass", /two underscores/],
    ["compute_location", "typescript", 'const fs = require("fs");', /cannot import/],
    [
      "compute_location",
      "typescript",
      "namespace B { export const N = 3 }\nconst compute_location = (r, c) => r * B.N + c;",
      /`namespace`/,
    ],
  ] as const)("is told what stopped it: %s %s %#", async (id, language, source, words) => {
    expect((await check(id, language, source)).error?.explanation).toMatch(words);
  });

  it("is refused when it is too big", async () => {
    const verdict = await check("compute_location", "python", `#${"x".repeat(200_000)}`);
    expect(verdict).toMatchObject({ score: 0, error: { message: expect.stringMatching(/200 KB at most/) } });
  });
});

describe("advice", () => {
  const generic = { mistakes: [] };

  it("says exactly that a program prints where it should return", async () => {
    expect((await checkCase("compute_location.prints.py")).advice).toMatch(
      /prints its answer, but it must return it/,
    );
  });

  it("says that an argument was rebound, not changed", async () => {
    expect((await checkCase("check_and_clear.rebinds.py", generic)).advice).toMatch(
      /left `board` as it was.*in place/,
    );
    expect((await checkCase("check_and_clear.rebinds.py")).status).toBe("failed");
  });

  it.each([
    [
      "compute_location",
      "typescript",
      "function compute_location(r: number, c: number) { console.log(r * 3 + c) }",
      /prints its answer/,
    ],
    ["compute_location", "python", "def compute_location(row, col):\n    row * 3 + col", /`None`.*`return`/],
    [
      "compute_location",
      "typescript",
      "function compute_location(r: number, c: number) { r * 3 + c }",
      /`undefined`.*`return`/,
    ],
    [
      "compute_location",
      "python",
      "def compute_locaton(row, col):\n    return 0",
      /You defined `compute_locaton`/,
    ],
    [
      "compute_location",
      "python",
      "def computeLocation(row, col):\n    return 0",
      /You defined `computeLocation`/,
    ],
    [
      "compute_location",
      "python",
      "def compute_location(row, col):\n    return 4\ncompute_location = compute_location(1, 1)",
      /replaces your function/,
    ],
    ["get_ttt_winner", "python", "from check_bunch_match import check_bunch_match", /already here/],
    ["compute_location", "typescript", "const other = 1;", /does not define it/],
    [
      "compute_location",
      "python",
      "def compute_location(row):\n    return 0",
      /2 arguments, but yours has 1 parameter/,
    ],
    [
      "compute_location",
      "typescript",
      "const compute_location = (b, r, c) => r * 3 + c;",
      /2 arguments, but yours has 3 parameters/,
    ],
    [
      "move",
      "python",
      "def move(board, row, col, player):\n    board[row][col] = player\n    return [r[:] for r in board]",
      /changed `board`/,
    ],
  ] as const)("recognises a common error: %s %s %#", async (id, language, source, words) => {
    expect((await check(id, language, source, generic)).advice).toMatch(words);
  });

  it("does not take a debug print for a printed answer", async () => {
    const source =
      'def get_ttt_winner(board):\n    print(board)\n    if board[0][0] == "Q":\n        return "Q"';
    expect((await check("get_ttt_winner", "python", source, generic)).advice).toMatch(/gave back `None`/);
  });

  it.each(["python", "typescript"] as const)("knows an untouched starter: %s", async (language) => {
    const starter = course.exercises.find(({ id }) => id === "make_grid")?.starters[language] as string;
    expect((await check("make_grid", language, `${starter}\n\n`)).advice).toMatch(/still the starter/);
  });
});

describe("one run", () => {
  it.each([
    [
      "python",
      `import builtins, math, os, sys
seen = []
def f(n):
    clean = not (seen or hasattr(math, "mark") or hasattr(builtins, "mark") or os.path.exists("note") or os.path.exists("/lib/note") or "mark" in sys.modules)
    seen.append(1)
    math.mark = builtins.mark = sys.modules["mark"] = 1
    open("note", "w").write("x")
    open("/lib/note", "w").close()
    return n if clean else 0`,
    ],
    [
      "typescript",
      `let calls = 0;
function f(n: number) {
  const clean = !(calls++ || globalThis.mark || Math.mark || console.mark || [].mark);
  globalThis.mark = Math.mark = console.mark = 1;
  try { Array.prototype.mark = 1 } catch {}
  return clean ? n : 0;
}`,
    ],
  ] as const)("leaves nothing for the next test or check: %s", async (language, source) => {
    for (const _ of [1, 2])
      expect(statuses(await sandbox.check(specFor(THREE), { language, source }))).toEqual([
        "passed",
        "passed",
        "passed",
      ]);
  });

  it.each([
    [
      "python",
      "import random\ndef f(n):\n    a = random.random()\n    random.seed()\n    return [a, random.random(), list({'a', 'b', 'c'})]",
    ],
    ["typescript", "const f = () => Math.random();"],
  ] as const)(
    "gives random code the same verdict as another, while Run is really random: %s",
    async (language, source) => {
      const verdicts = [];
      const values = [];
      for (const owner of ["one", "two"]) {
        verdicts.push(await sandbox.check(specFor(THREE), { language, source }, { owner }));
        const session = sandbox.session(language);
        values.push((await session.run({ id: "a", source: `${source}\nf(1)` })).value?.text);
        session.close();
      }
      expect(verdicts[0]).toEqual(verdicts[1]);
      expect(values[0]).not.toBe(values[1]);
    },
  );
});
