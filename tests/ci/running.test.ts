import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { linkTo } from "../../src/classroom/formats/link.ts";
import { BUILT_IN_ROOT } from "../../src/course/folders.ts";
import { useSite } from "../support/browser.ts";
import { enterEditor, exerciseOn, projectFile } from "../support/exercise.ts";

const site = useSite();
const caseOf = (name: string) => projectFile(`tests/cases/compute_location.${name}.py`);
const SOLUTION = projectFile("exercises/compute_location/solution.py");

async function visit(id = "compute_location") {
  const page = await site.open(`exercises/${id}/index.html`);
  const exercise = exerciseOn(page, id);
  const run = async (source: string, name = "a.py") => {
    await exercise.open(name, source);
    await exercise.button("Run").click();
  };
  return { page, run, ...exercise };
}

it("gives a verdict only to the code that earned it", async () => {
  const { page, root, button, open, check, shows, status, verdict } = await visit();
  // No lap is like an earlier one, so only the clock ends it, and the check lasts long enough to be disturbed.
  const loopingIf = (condition: string) =>
    `def compute_location(row, col, n=1):\n    while n and ${condition}: n += 1\n    return row * 3 + col`;
  const looping = loopingIf("row == 2 and col == 2");

  await open("a.py", loopingIf("row + col > 0"));
  await button("Check").click();
  await root.getByRole("img", { name: "Out of time" }).first().waitFor();
  expect(await status()).toBe("running");
  await button("Stop").click();
  await shows("Stopped. There is no verdict.");
  expect(await status()).toBe("idle");

  // Checked again while a check runs, the newer code's verdict is the one.
  await button("Check").click();
  await shows("Checking your code");
  expect(await check("b.py", SOLUTION)).toBe("passed");

  // Edited while a check runs, its verdict is out of date as it arrives.
  await open("a.py", looping);
  await button("Check").click();
  await enterEditor(root);
  await page.keyboard.type("#");
  await shows("Out of date.");
  expect(await status()).toBe("idle");
  await page.keyboard.press("Backspace");
  expect(await verdict()).toBe("failed");
  expect(await root.locator(".verdict-heading").textContent()).toMatch(/[1-9] of \d tests passed/);
  await shows("Out of time on line 2");

  expect(await check("a.py", caseOf("exits"))).toBe("failed");
  await shows("The program exited");
  expect(await check("a.py", `${SOLUTION}\ninput()`)).toBe("failed");
  await shows("The program asked for input");
  expect(await check("a.py", caseOf("prints"))).toBe("failed");
  await shows("prints its answer, but it must return it");
  const notepad = readFileSync(join(BUILT_IN_ROOT, "tests/cases/compute_location.notepad.py"));
  expect(await check("a.py", notepad)).toBe("passed");

  expect(await check("a.py", caseOf("main-block"))).toBe("passed");
  await root.getByText("What your code printed as it loaded").click();
  await shows("trying it: 4");
  await button("Run").click();
  await root.getByLabel("row?").fill("2");
  await button("Send").click();
  await expect.poll(() => root.locator(".run-view .output").textContent()).toBe("trying it: 4\nrow? 2\n6\n");
});

it("streams what Run prints, stops anything, and explains errors on their line", async () => {
  const { root, button, run, shows, status } = await visit();
  const stop = async () => {
    await button("Stop").click();
    await shows("Stopped.");
    expect([await status(), await button("Stop").count()]).toEqual(["idle", 0]);
  };

  await run('print("so far", end="")\nsum(range(10**11))');
  await root.locator(".output").getByText("so far").waitFor();
  await shows("Still running.");
  await stop();
  for (const [source, name] of [
    [`${caseOf("flood")}\ncompute_location(0, 0)`, "a.py"],
    ['for (;;) console.log("<b>flood</b>");', "a.ts"],
  ] as const) {
    await run(source, name);
    await shows("The output was cut here");
    expect(await root.locator(".output b").count()).toBe(0);
    await stop();
  }

  await run("def f(n):\n    return f(n + 1)\nf(0)");
  await shows("Too many calls inside calls");
  await run("def last(board):\n    return board[3]\n\nlast([[1], [2], [3]])");
  await shows("its last index is 2; you asked for 3");
  expect(await root.locator(".error-original").textContent()).toBe(
    "IndexError: list index out of range\n  line 4\n  line 2, in last",
  );
  await root.locator(".monaco-editor .squiggly-error").waitFor();
  await run('circle(150, 150, 40, "red")');
  await root.getByRole("img", { name: "a red circle of radius 40 at (150, 150)" }).waitFor();
});

it("makes spaces visible where printed lines differ only in them", async () => {
  const { root, check } = await visit("times_table");
  expect(await check("a.py", projectFile("exercises/times_table/mistakes/one-space.py"))).toBe("failed");
  const row = root.locator(".printed-diff .differs").first();
  expect(await row.locator("samp").allTextContents()).toEqual(["1x2=·2··2x2=·4", "1x2=·2·2x2=·4"]);
  expect(await row.locator("mark").textContent()).toBe("·");
});

it("follows an assignment that withholds help and names a language", async () => {
  const { page, root, button, check, shows } = await visit();
  const assignment = JSON.parse(projectFile("tests/samples/assignment.v1.json"));
  const strict = { ...assignment, hints: false, solutions: false, languages: ["typescript"] };
  await page.goto(linkTo(strict, site.url("")));
  await page.getByRole("heading", { name: "Homework 3" }).waitFor();
  await page.goto(site.url("exercises/compute_location/index.html"));
  expect(await check("a.py", SOLUTION)).toBe("passed");
  await shows("“Homework 3” asks for TypeScript");
  await shows("Your assignment turns off hints and the model solution.");
  expect(await root.getByRole("button", { name: /hint|solution/ }).count()).toBe(0);
  await button("Switch to TypeScript").click();
  await shows("This was your Python code.");
});
