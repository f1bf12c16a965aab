import { readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { assignmentOf, handInOf, program } from "../support/class.ts";
import { boardwork, run, scratchFolder, writeFiles } from "../support/command.ts";

/** Unpacks as `unzip` does, with each file's mode. */
const UNZIP = `
import os, sys, zipfile
with zipfile.ZipFile(sys.argv[1]) as archive:
    for item in archive.infolist():
        path = archive.extract(item, sys.argv[2])
        os.chmod(path, (item.external_attr >> 16) or 0o644)`;

it("makes an autograder that is unpacked, set up and run as Gradescope does", async () => {
  const assignment = assignmentOf({ compute_location: 6, other_player: 2 });
  const root = scratchFolder({ "a.json": JSON.stringify(assignment) });
  expect(
    await boardwork(["export", "gradescope", "--assignment", "a.json", "--out", "a.zip"], root),
  ).toMatchObject({ status: 0, stderr: "" });
  expect(await run("python3", ["-c", UNZIP, "a.zip", "source"], { cwd: root })).toMatchObject({ status: 0 });
  const where = {
    cwd: root,
    env: { AUTOGRADER_ROOT: root, PATH: `${dirname(process.execPath)}:${process.env.PATH}` },
  };
  expect(await run(join(root, "source/setup.sh"), [], where)).toEqual({ status: 0, stdout: "", stderr: "" });

  async function results(files: Record<string, string>) {
    rmSync(join(root, "submission"), { recursive: true, force: true });
    writeFiles(join(root, "submission"), files);
    expect(await run(join(root, "source/run_autograder"), [], where)).toMatchObject({
      status: 0,
      stderr: "",
    });
    return JSON.parse(readFileSync(join(root, "results/results.json"), "utf8"));
  }

  const work = {
    compute_location: program("compute_location/mistakes/swapped.py"),
    other_player: program("other_player/solution.ts"),
  };
  const marked = await results({ "ada.hand-in.json": handInOf(assignment, "Ada", work) });
  expect(marked).toMatchObject({
    score: 3,
    tests: [
      { name: "compute_location", score: 1, max_score: 6, status: "failed", visibility: "visible" },
      { name: "other_player", score: 2, max_score: 2, status: "passed" },
    ],
  });
  expect(marked.tests[0].output).toMatch(
    /0 of 2 private tests passed.*run down the columns.*compute_location\(0, 1\)/s,
  );
  expect(marked.tests[0].output).not.toContain("from the last to the first");

  expect(
    await results({ "compute_location.py": program("compute_location/solution.py").source, "cut.json": "{" }),
  ).toMatchObject({
    score: 6,
    output: expect.stringContaining("cut.json is not a hand-in"),
    tests: [
      { status: "passed" },
      { status: "failed", score: 0, output: expect.stringContaining("Nothing was handed in") },
    ],
  });
});
