import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { verdictText } from "../../../src/cli/verdict-text.ts";
import type { Exercise } from "../../../src/course/course.ts";
import { withModelCases } from "../../../src/course/model-cases.ts";
import type { Language } from "../../../src/languages/language.ts";
import { specFor, useGrader } from "../../support/grader.ts";

const { sandbox } = useGrader();
const folder = mkdtempSync(join(tmpdir(), "whole-programs-"));
afterAll(() => rmSync(folder, { recursive: true }));

/** An exercise with this model solution, and cases as pairs of input and output. */
async function exercise(python: string, ...pairs: [string, string][]) {
  const cases = pairs.map(([input, output], i) => ({ name: `case ${i + 1}`, input, output }));
  const spec = specFor("", { suites: [{ code: "", cases }] });
  const model = { languages: ["python"], solutions: { python } } as Exercise;
  spec.suites = await withModelCases(spec, model, sandbox);
  return (source: string, language: Language = "python") => sandbox.check(spec, { language, source });
}

const bySuite = (body: string, source: string, language: Language = "python", timeLimit = 30_000) =>
  sandbox.check(
    specFor(`import { runProgram } from "boardwork/testing"; it("works", async () => { ${body} });`, {
      timeLimit,
    }),
    { language, source },
  );

it.each([
  ["Enter another", "passed"],
  ["Escribe otro número", "passed"],
  ["¿Cuántos más", "passed"],
  ["Quédate con 3", "failed"],
])("takes %j, printed between two answers, for a question or for output", async (words, status) => {
  const body = 'expect((await runProgram(["1", "2"])).lines).toEqual(["3"]);';
  const verdict = await bySuite(body, `a = int(input())\nprint("${words}")\nprint(a + int(input()))`);
  expect(verdict.status).toBe(status);
});

describe("against python3", () => {
  const INPUT = "3 4\n\nnaïve 🎲\n  last \n";
  it.each([
    'print(repr(input("A? ")), repr(input()), repr(input(7)))',
    "import sys\nprint(repr(sys.stdin.read()), repr(sys.stdin.read()))",
    "import sys\nprint(repr(sys.stdin.read(1)), repr(input('rest: ')), sys.stdin.readline(), sys.stdin.readlines())",
    "import sys\nprint([sys.stdin.readline() for _ in range(6)])",
    "import sys\nprint(input(), list(sys.stdin))",
    "import sys\nprint(sys.stdin.buffer.readline(), sys.stdin.buffer.read())",
    "import io, sys\nsys.stdin = io.TextIOWrapper(sys.stdin.buffer, encoding='utf-8')\nprint(input('A: '), sys.stdin.read())",
    "import io, sys\nsys.stdin = io.StringIO('own')\nprint(input('A: '))",
    "import sys\nsys.stdin.reconfigure(encoding='utf-8')\nprint(next(sys.stdin))",
    "with open(0) as f:\n    print(f.read().split())",
    "print(open(0, 'rb').read())",
    "import os\nprint(os.read(0, 3))",
    "import fileinput\nfor line in fileinput.input():\n    print(fileinput.lineno(), repr(line))",
    "try:\n    while True:\n        print(len(input('> ')))\nexcept EOFError as error:\n    print(error)",
    "def main():\n    print(input())\nif __name__ == '__main__':\n    main()",
    "import sys\ntry:\n    sys.exit('bye')\nfinally:\n    print('finally')\nprint('never')",
    "print(input())\nexit(3)\nprint('never')",
    "import sys\nprint('a', end='')\nprint('b', file=sys.stderr)\nquit()",
  ])("prints what it prints for %j", async (source) => {
    const file = join(folder, "program.py");
    writeFileSync(file, source);
    let output: string;
    try {
      output = execFileSync("python3", ["-X", "utf8", file], {
        input: INPUT,
        encoding: "utf8",
        stdio: "pipe",
      });
    } catch (error) {
      output = (error as { stdout: string }).stdout;
    }
    expect(output).toMatch(/\S/);
    const suites = [{ code: "", cases: [{ name: "same", input: INPUT, output }] }];
    const { tests } = await sandbox.check(specFor("", { suites }), { language: "python", source });
    expect(tests).toEqual([{ name: "same", status: "passed" }]);
  });
});

describe("cases", () => {
  const SUM = 'a = int(input("First? "))\nb = int(input("Second? "))\nprint("Sum:", a + b)';
  const sum = () => exercise(SUM, ["3\n4\n", "Sum: 7\n"], ["10\n-2", "Sum: 8  \n\n"]);

  it("take any wording of a question, printed or not, in either language", async () => {
    const check = await sum();
    for (const source of [
      'print("Sum:", int(input()) + int(input("and")), " ")',
      'print("One number")\na = int(input())\nprint("Another number")\nprint("Sum:", a + int(input()))',
      'print("A: ", end="")\na = int(input())\nprint("And then?")\nprint("Sum:", a + int(input("> ")))',
    ])
      expect((await check(source)).status, source).toBe("passed");
    const later = "await new Promise((done) => setTimeout(done, 1));";
    for (const source of [
      'if (import.meta.main) console.log("Sum:", Number(prompt("A")) + Number(prompt()));process.exit(1);',
      `async function main() { const a = Number(prompt()); ${later} console.log("Sum:", a + Number(prompt())); }\nmain();`,
    ])
      expect((await check(source, "typescript")).status, source).toBe("passed");
  });

  it.each(["First? Second? Sum: 7", "First?\nSecond?\nSum: 7", "First? 3\nSecond? 4\nSum: 7"])(
    "may hold the questions and the answers: %j",
    async (output) => {
      const check = await exercise(SUM, ["3\n4\n", output]);
      expect((await check(SUM)).status).toBe("passed");
      const twin = 'console.log("Sum:", Number(prompt("First?")) + Number(prompt("Second?")));';
      expect((await check(twin, "typescript")).status).toBe("passed");
      expect((await check(SUM.replace("+", "*"))).status).toBe("failed");
    },
  );

  it("never take typed answers or wrong output for what is expected", async () => {
    const echo = await exercise('print("Word:", input())', ["hi", "Word: hi"]);
    expect((await echo('input("Word: ")')).status).toBe("failed");
    const check = await sum();
    for (const source of [
      'print("Go")\na = int(input())\nprint("Sum:", a)\nprint("Sum:", a + int(input()))',
      'print("Go")\na = int(input())\nprint(a)\nprint("Sum:", a + int(input()))',
      'a = int(input())\nprint("Wrong")\nprint("Sum:", a + int(input()))',
      `${SUM}\n1 / 0`,
    ])
      expect((await check(source)).score, source).toBe(0);
  });

  it("show the conversation beside the expected one", async () => {
    const source = 'print("Sum:", input("A: ") + input("B: "))';
    const verdict = await (await sum())(source);
    expect(verdict.tests[0]?.failure?.run).toMatchObject({ input: ["3", "4"], seed: 1, output: "Sum: 34\n" });
    expect(verdictText("a.py", verdict, { language: "python", source })).toMatch(
      /Expected +Your program\n +First\? \[3\] +A: \[3\]\n +Second\? \[4\] +B: \[4\]\n +≠ Sum:·7 +Sum:·34/,
    );
  });

  it("say when a program asks too often or too seldom", async () => {
    const check = await sum();
    const said = async (source: string, language?: Language) =>
      (await check(source, language)).tests[0]?.message;
    expect(await said(`${SUM}\ninput()`)).toMatch(/asked too often.*EOFError on line 4/);
    expect(await said("prompt(); prompt(); prompt();", "typescript")).toContain("asked too often");
    expect(await said("print(input())")).toContain("after asking for only 1 answer");
    expect(await said("import sys\nprint(sys.stdin.read())")).not.toContain("ask");
    expect(await said("while True:\n    try: input()\n    except: pass")).toContain("kept on asking");
    expect(await check("print(")).toMatchObject({ loaded: false, error: { name: "SyntaxError" } });
  });
});

describe("asking past the end of input, in TypeScript", () => {
  const MODEL = "print(sum(int(input()) for _ in range(int(input()))))";
  const ONCE_MORE =
    "const n = Number(prompt());\nlet sum = 0;\nfor (let i = 0; i <= n; i++) sum += Number(prompt());\nconsole.log(sum);";

  it("fails a loop that goes round once too often, and passes one that reads to the end", async () => {
    const check = await exercise(MODEL, ["2\n3\n4\n", "7"]);
    for (const source of [ONCE_MORE, `${ONCE_MORE}\nif (sum === null) sum = 0;`])
      expect((await check(source, "typescript")).tests[0]?.message).toMatch(/asked too often.*on line 3/);
    const toEnd = "prompt(); let sum = 0, line; while ((line = prompt())) sum += +line; console.log(sum);";
    expect((await check(toEnd, "typescript")).status).toBe("passed");
  });

  it("fails after a list of answers, unless the suite allows it", async () => {
    const body = (options: string) => `expect((await runProgram([1, 5], ${options})).lines).toEqual(["5"]);`;
    expect((await bySuite(body("{}"), ONCE_MORE, "typescript")).tests[0]?.message).toContain("too often");
    expect((await bySuite(body("{ pastEnd: true }"), ONCE_MORE, "typescript")).status).toBe("passed");
  });
});

it("skips the pauses of a whole program, and keeps their order", async () => {
  const body = 'expect((await runProgram()).lines).toEqual(["1", "2"]);';
  const python =
    "import time\nstart = time.time()\nprint(1)\ntime.sleep(2000)\nprint(int(time.time() - start) // 1000)";
  expect((await bySuite(body, python)).status).toBe("passed");
  const timers = "setTimeout(() => console.log(2), 2e6); setTimeout(() => console.log(1), 1e6);";
  expect((await bySuite(body, timers, "typescript")).status).toBe("passed");
});

it("reports an error in a main() that nobody awaits", async () => {
  const source = 'async function main() {\n  console.log(1);\n  throw new Error("late");\n}\nmain();';
  const { error } = await bySuite('expect((await runProgram()).lines).toEqual(["1"]);', source, "typescript");
  expect(error).toMatchObject({ message: "late", line: 3 });
});

describe("runProgram", () => {
  const GAME = {
    python:
      'import random\nn = random.randint(1, 100)\nwhile True:\n    print("Guess?")\n    g = int(input())\n    if g == n: break\n    print("low" if g < n else "high")\nprint("won")\ncircle(n, 5, 5)',
    typescript:
      'const n = 1 + Math.floor(Math.random() * 100);\nfor (;;) { const g = Number(prompt("Guess?")); if (g === n) break; console.log(g < n ? "low" : "high"); }\nconsole.log("won"); circle(n, 5, 5);',
  };
  const PLAY = `const secrets = new Set();
    for (let seed = 1; seed <= 30; seed++) {
      let [low, high, guess] = [1, 100, 0];
      const run = await runProgram((printed) => {
        if (printed.includes("low")) low = guess + 1;
        if (printed.includes("high")) high = guess - 1;
        expect(low).toBeLessThanOrEqual(high);
        return (guess = (low + high) >> 1);
      }, { seed });
      expect(run.lines).toHaveLength(run.answers.length);
      expect(run.questions[0]).toBe("Guess?");
      expect(picture()).toEqual([{ kind: "circle", x: guess, y: 5, radius: 5 }]);
      expect(await runProgram(run.answers, { seed })).toEqual(run);
      secrets.add(guess);
    }
    expect(secrets.size).toBeGreaterThan(10);`;

  it.each(["python", "typescript"] as const)("judges a game by its rules, in %s", async (language) => {
    expect((await bySuite(PLAY, GAME[language], language)).tests).toEqual([
      { name: "works", status: "passed" },
    ]);
    const wrong = GAME[language].replace("g < n", "g > n");
    const run = (await bySuite(PLAY, wrong, language)).tests[0]?.failure?.run;
    if (!run) throw new Error("The failure has no run");
    const trace = await sandbox.trace({ program: { language, source: "" }, code: wrong, replay: run });
    expect(trace.output.match(/low|high/g)?.slice(0, run.input.length)).toEqual(
      run.output.match(/low|high/g),
    );
  });

  it("stops a run that asks without end, and no suite can swallow an error", async () => {
    const endless = await bySuite('await runProgram(() => "x");', "for (;;) prompt();", "typescript");
    expect(endless.error?.explanationId).toBe("ending.endless-input");
    const swallowed = await bySuite("await runProgram().catch(() => {}); expect(1).toBe(1);", "1 / 0");
    expect(swallowed.error?.name).toBe("ZeroDivisionError");
  });

  it("shows the run that was compared", async () => {
    const body =
      'const [a] = await Promise.all([runProgram(["a"]), runProgram(["b"])]); expect(a.lines).toEqual(["A"]);';
    const { tests } = await bySuite(body, "print(input())");
    expect(tests[0]?.failure).toMatchObject({ run: { input: ["a"] }, comparison: { subject: "printed" } });
  });

  it("keeps the input of a run that never comes back", async () => {
    const { tests } = await bySuite('await runProgram(["a"]);', "prompt(); for (;;);", "typescript", 300);
    expect(tests[0]).toMatchObject({ status: "timeout", failure: { run: { input: ["a"] } } });
  });
});

it.each([
  ["python", "import sys\nprint(sys.stdin.read().split(), input())"],
  [
    "typescript",
    "const all = []; for (let line; (line = prompt()) !== null; ) all.push(line);\nconsole.log(all, prompt());",
  ],
] as const)("Run can end the input, and asks again afterwards, in %s", async (language, source) => {
  const typed = ["a", "b", null, "c"];
  const session = sandbox.session(language);
  const { output } = await session.run(
    { id: "cell", source },
    { onInput: async () => typed.shift() ?? null },
  );
  session.close();
  expect(output).toMatch(/^a\nb\nc\n\[ ?.a., .b. ?\] c\n$/);
});
