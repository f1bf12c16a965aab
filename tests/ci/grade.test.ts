import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { assignmentOf, handInOf, program } from "../support/class.ts";
import { boardwork, scratchFolder } from "../support/command.ts";

const right = program("compute_location/solution.ts");

it("marks folders of programs with the private suite, and prints the documented JSON", async () => {
  const folder = scratchFolder({
    "class/ada/compute_location.py": program("compute_location/solution.py").source,
    "class/ada/other_player.ts": program("other_player/solution.ts").source,
    // Wrong only when its first call is about the bottom row, as it is in the private tests alone.
    "class/bob/compute_location.ts":
      "let calls = 0; const compute_location = (r, c) => (calls++ || r < 2 ? r * 3 + c : -1);",
    "class/cy/other_player.py": new Uint8Array([0, 1, 2, 3]),
  });
  symlinkSync(join(folder, "class/ada/compute_location.py"), join(folder, "class/cy/compute_location.py"));
  const { status, stdout } = await boardwork(
    ["grade", "class", "--exercises", "compute_location,other_player", "--json"],
    folder,
  );
  const [passed, missing] = [
    { status: "passed", score: 1 },
    { status: "missing", score: 0 },
  ];
  expect(JSON.parse(stdout)).toEqual({
    students: [
      { name: "ada", score: 2, max_score: 2, exercises: { compute_location: passed, other_player: passed } },
      {
        name: "bob",
        score: 4 / 6,
        max_score: 2,
        exercises: { compute_location: { status: "failed", score: 4 / 6 }, other_player: missing },
      },
      { name: "cy", score: 0, max_score: 2, exercises: { compute_location: missing, other_player: missing } },
    ],
    problems: [
      { file: "cy/compute_location.py", message: expect.stringContaining("is a link") },
      { file: "cy/other_player.py", message: expect.stringContaining("binary") },
    ],
  });
  expect(status).toBe(1);
});

it("splits a class into shards that hold everyone once, and reports namesakes in each", async () => {
  const assignment = assignmentOf({ compute_location: 4 });
  const folder = scratchFolder({
    "a.json": JSON.stringify(assignment),
    "list.txt": "=Eve\nSam Lee\nZoë",
    "class/1.json": handInOf(assignment, "=Eve", { compute_location: right }),
    "class/2.json": handInOf(assignment, "Sam Lee", { compute_location: right }),
    "class/3.json": handInOf(assignment, "Sam Lee", {}),
  });
  const shard = (part: string) =>
    boardwork(
      ["grade", "class", "--assignment", "a.json", "--roster", "list.txt", "--csv", "--shard", part],
      folder,
    );
  const shards = await Promise.all([shard("1/2"), shard("2/2")]);
  expect(
    shards.map(({ stdout }) =>
      stdout
        .trim()
        .split("\r\n")
        .slice(1)
        .map((row) => row.split(",", 4).join()),
    ),
  ).toEqual([
    ["'=Eve,,marked,4", "Sam Lee,,marked,0"],
    ["Sam Lee,,marked,4", "Zoë,,no hand-in,"],
  ]);
  for (const { stderr } of shards) expect(stderr).toContain("“Sam Lee” has 2 hand-ins");
});

it.each([
  [["class"], /--assignment FILE/],
  [["nowhere", "--exercises", "value"], /nowhere was not found/],
  [["cut.zip", "--exercises", "value"], /cut\.zip is cut off/],
  [["class", "--exercises", "value", "--shard", "3/2"], /--shard takes i\/n/],
  [["class", "--assignment", "https://school.example/assignment/index.html#H4sI"], /link is cut off/],
])("refuses grade %j with its cause", async (args, message) => {
  const { status, stdout, stderr } = await boardwork(["grade", ...args], scratchFolder({ "cut.zip": "PK" }));
  expect({ status, stdout, stderr }).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});
