import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { useSite } from "../support/browser.ts";
import { specFor } from "../support/grader.ts";
import { describeIsolation, SECRET } from "../support/isolation.ts";
import { writeSandboxPage } from "../support/sandbox-page.ts";
import { describeSessions, playScript } from "../support/sessions.ts";

const folder = mkdtempSync(join(tmpdir(), "sandbox-page-"));
const site = useSite(() => writeSandboxPage(folder));
afterAll(() => rmSync(folder, { recursive: true }));

const THREE = `for (const n of [1, 2, 3]) it("takes " + n, () => expect(program.f(n)).toBe(n));`;
const checkIn = (page, spec, submission) =>
  page.evaluate(([r, s]) => globalThis.sandbox.check(r, s), [spec, submission]);
const statuses = (verdict) => verdict.tests.map((test) => test.status);

describe.each(["http", "file"] as const)("over %s", (over) => {
  let page: Page;
  beforeAll(async () => {
    page = await site.browser.newPage();
    await page.goto(site.url("index.html", over));
    await page.evaluate((secret) => {
      document.title = secret;
      localStorage.setItem("work", secret);
    }, SECRET);
    return () => page.close();
  });

  describeIsolation((spec, submission) => checkIn(page, spec, submission));
  if (over === "http") return;
  describeSessions((script) => page.evaluate(`(${playScript})(sandbox, ${JSON.stringify(script)})`));

  it.each([
    ["python", "def f(n):\n    return sum(range(10**11)) if n == 2 else n"],
    ["typescript", "function f(n: number) { while (n === 2) {} return n }"],
  ])("ends a %s test that cannot be interrupted, and counts the others", async (language, source) => {
    const verdict = await checkIn(page, specFor(THREE, { timeLimit: 700 }), { language, source });
    expect(statuses(verdict)).toEqual(["passed", "timeout", "passed"]);
  });

  it("caps Python's memory", async () => {
    const source =
      "def f(n):\n    items = []\n    while n == 2:\n        items.append('x' * 10**7)\n    return n";
    const verdict = await checkIn(page, specFor(THREE), { language: "python", source });
    expect([statuses(verdict), verdict.error.ending]).toEqual([["passed", "failed", "passed"], "memory"]);
  });

  it("rebuilds a frame that has gone silent, and runs its test again", async () => {
    const source = "const f = (n: number) => new Promise((done) => setTimeout(done, 300, n));";
    const suite = `for (const n of [1, 2, 3]) it("takes " + n, async () => expect(await program.f(n)).toBe(n));`;
    // The test's time runs out before the silence is noticed, and that is no timeout.
    const verdict = await page.evaluate(
      ([spec, submission]) =>
        globalThis.sandbox.check(spec, submission, {
          onTest: (_, index) => index || document.querySelector("iframe")?.remove(),
        }),
      [specFor(suite, { timeLimit: 3_000 }), { language: "typescript", source }],
    );
    expect(statuses(verdict)).toEqual(["passed", "passed", "passed"]);
  });
});

it("lets Python ask for input in a browser that cannot switch stacks", async () => {
  const page = await site.open("index.html");
  const script = readFileSync(join(folder, "sandbox/python.js"), "utf8");
  const body = script.replace(
    "const createPyodideModule=",
    "delete WebAssembly.Suspending;delete WebAssembly.promising;$&",
  );
  await page.route("**/python.js", (route) => route.fulfill({ body, contentType: "text/javascript" }));
  const cells = [
    "import random\nsecret = random.random()\nsecret",
    'print("Two words")\n[input("One?"), input("Two?"), secret]',
  ];
  const played = JSON.stringify({ language: "python", cells, answers: ["a", "b"] });
  const [first, second] = await page.evaluate(`(${playScript})(sandbox, ${played})`);
  expect(body).not.toBe(script);
  expect(second).toMatchObject({
    streamed: "Two words\nOne? a\nTwo? b\n",
    value: { data: ["a", "b", first.value.data] },
  });
});

it("does not take a host's own page for a part of Python", async () => {
  const page = await site.open("index.html");
  const warm = () => page.evaluate(() => globalThis.sandbox.warm("python").then(() => "ready", String));
  await page.route("**/python-wasm.js", (route) => route.fulfill({ body: "// Please sign in" }));
  expect(await warm()).toMatch(/Python runtime could not start.*Check the connection/);
  await page.unrouteAll();
  expect(await warm()).toBe("ready");
});

it("runs Python before its library has come, and blames no program for the lack of it", async () => {
  const page = await site.open("index.html");
  await page.route("**/python-library.js", (route) => route.abort());
  const session = await page.evaluateHandle(() => globalThis.sandbox.session("python"));
  const run = (source: string) =>
    session.evaluate((own, source) => own.run({ id: "cell", source }).catch(String), source);
  const importing =
    "print(kept)\ntry:\n    import colorsys\nexcept BaseException:\n    print('lost')\ncolorsys.ONE_THIRD * 3";
  const check = () =>
    page.evaluate(
      (spec) =>
        globalThis.sandbox
          .check(spec, { language: "python", source: "import colorsys\nf = lambda: 1" })
          .then(({ status }) => status, String),
      specFor(`it("is one", () => expect(program.f()).toBe(1));`),
    );

  expect(await run("import random\nkept = 7\nkept")).toMatchObject({ value: { data: 7 } });
  expect(await run(importing)).toMatch(/library did not load/);
  expect(await check()).toMatch(/library did not load/);
  expect(await run("kept")).toMatchObject({ value: { data: 7 } });
  await page.unrouteAll();
  expect(await run(importing)).toMatchObject({ output: "7\n", value: { data: 1 }, reset: false });
  expect(await check()).toBe("passed");
});

it("says so when the runtime's files cannot be loaded, and tries again", async () => {
  const page = await site.open("index.html");
  const warm = () => page.evaluate(() => globalThis.sandbox.warm("typescript").then(() => "ready", String));
  await page.route("**/typescript.js", (route) => route.abort(), { times: 1 });
  expect(await warm()).toMatch(/TypeScript runtime could not start.*Check the connection/);
  expect(await warm()).toBe("ready");
});
