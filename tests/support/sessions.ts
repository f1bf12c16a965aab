import { describe, expect, it } from "vitest";
import type { Language } from "../../src/languages/language.ts";
import type { Sandbox } from "../../src/sandbox/sandbox.ts";

export interface Script {
  language: Language;
  cells: string[];
  answers?: string[];
  /** Stop is pressed when a cell prints this. */
  stopAt?: string;
}

/** Runs cells in one session. It uses nothing from outside itself, so that a page can be handed its text. */
export async function playScript(sandbox: Sandbox, { language, cells, answers = [], stopAt }: Script) {
  const session = sandbox.session(language);
  const results = [];
  for (const source of cells) {
    const stop = new AbortController();
    let streamed = "";
    const onOutput = (text: string) => {
      streamed += text;
      if (stopAt && streamed.endsWith(stopAt)) stop.abort();
    };
    const onInput = async () => answers.shift() as string;
    const result = await session.run(
      { id: `cell-${results.length}`, source },
      { onOutput, onInput, signal: stop.signal },
    );
    results.push({ ...result, streamed });
  }
  session.close();
  return results;
}

/** What a session must do on any host. */
export function describeSessions(play: (script: Script) => ReturnType<typeof playScript>) {
  describe.each(["python", "typescript"] as const)("a %s session", (language) => {
    const cells = (all: Record<Language, string[]>, more = {}) =>
      play({ language, cells: all[language], ...more });

    it("shares names, lets them be declared again, and gives the last value", async () => {
      const results = await cells({
        python: [
          "n = 1\ndef f(): return g()\ndef g(): return n",
          "n = n + 1\ndef g(): return [n, 'x']",
          "f()",
        ],
        typescript: [
          "const n = 1;\nfunction f() { return g() }\nfunction g() { return n }",
          "const n = n + 1;\nconst g = () => [n, 'x'];",
          "f()",
        ],
      });
      expect(results.map(({ value }) => value?.data)).toEqual([undefined, undefined, [2, "x"]]);
    });

    it("waits for input, shows nothing twice, and keeps its random numbers", async () => {
      const [first, second] = await cells(
        {
          python: [
            "import random\nsecret = random.random()\nprint(secret)",
            'print(secret)\nwhile True:\n    try:\n        n = int(input("Number?"))\n        break\n    except:\n        print("again")\nn',
          ],
          typescript: [
            "const secret = Math.random();\nconsole.log(secret);",
            'console.log(secret);\nlet n;\nwhile (!n) { try { n = JSON.parse(prompt("Number?")) } catch { console.log("again") } }\nn',
          ],
        },
        { answers: ["x", "7"] },
      );
      expect(second).toMatchObject({
        streamed: `${first?.output}Number? x\nagain\nNumber? 7\n`,
        value: { data: 7 },
        reset: false,
      });
    });

    it.each(
      {
        python: ["while True: pass", "import time; time.sleep(999)", "sum(range(10**11))"],
        typescript: ["for (;;) {}"],
      }[language],
    )("shows an unfinished line at once, and can be stopped in: %s", async (endless) => {
      const results = await cells(
        {
          python: ["n = 1", `print("go", end="")\n${endless}`, "n"],
          typescript: ["let n = 1", `process.stdout.write("go");\n${endless}`, "n"],
        },
        { stopAt: "go" },
      );
      expect(results[1]).toMatchObject({ output: "go", error: { ending: "stopped" }, reset: true });
      expect(results[2]?.error?.message).toMatch(/not defined/);
    });

    it("cuts a flood of output", async () => {
      const [result] = await cells({
        python: ["for i in range(30000): print('123456789')"],
        typescript: ["for (let i = 0; i < 30000; i++) console.log('123456789')"],
      });
      expect([result?.output.length, result?.cut, result?.error]).toEqual([100_000, true, undefined]);
    });

    it("runs the main block, draws, and recovers from endless recursion", async () => {
      const results = await cells({
        python: [
          'if __name__ == "__main__":\n    circle(1, 2, 3)',
          "import functools\n@functools.cache\ndef f(n): return f(n + 1)\nf(0)",
          "1 + 1",
        ],
        typescript: [
          "if (import.meta.main) circle(1, 2, 3)",
          "const f = (n) => f(n + 1) + 1;\nf(0)",
          "1 + 1",
        ],
      });
      expect(results[0]?.picture).toEqual([{ kind: "circle", x: 1, y: 2, radius: 3 }]);
      expect(results[1]?.error).toMatchObject({
        ending: "recursion",
        explanation: expect.stringMatching(/base case/),
      });
      expect(results[2]?.value?.text).toBe("2");
    });

    it("explains an error in the learner's terms, on its line", async () => {
      const [result] = await cells({
        python: ["board = [[1]]\nboard[3][0]"],
        typescript: ["const board = [[1]];\nboard[3][0]"],
      });
      expect(result?.error).toMatchObject({
        line: 2,
        explanation: "`board` has 1 row, so its last index is 0; you asked for 3.",
      });
    });
  });
}
