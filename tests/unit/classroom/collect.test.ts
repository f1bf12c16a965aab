import { strToU8, zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { collect } from "../../../src/classroom/collect/collect.ts";
import { assignment, handIn, sent } from "./class.ts";

type Files = Record<string, string | Uint8Array>;
const read = (files: Files) => collect(sent(files), assignment);
const zip = (files: Files, level: 0 | 6 = 6) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([path, data]) => [path, typeof data === "string" ? strToU8(data) : data]),
    ),
    { level },
  );

describe("hand-in files", () => {
  it("names the one damaged file among 30, and keeps the other 29", async () => {
    const files = Object.fromEntries(
      Array.from({ length: 30 }, (_, i) => [`${i}.json`, handIn(`Student ${i}`)]),
    );
    const { entries, problems } = await read({ ...files, "7.json": handIn("Student 7").slice(0, 99) });
    expect(entries).toHaveLength(29);
    expect(problems).toEqual([{ file: "7.json", message: expect.stringContaining("cut off") }]);
  });

  it("takes no result from a file that claims one", async () => {
    const claimed = JSON.parse(handIn("Ada", { score: 5, state: "marked", marks: { compute_location: {} } }));
    Object.assign(claimed.exercises[0], { status: "passed", score: 1 });
    expect(await read({ "a.json": JSON.stringify(claimed) })).toEqual(
      await read({ "a.json": handIn("Ada") }),
    );
  });

  it("counts an exact copy once, and says so, but keeps two different hand-ins", async () => {
    const later = handIn("Ada", { savedAt: "2027-03-05T08:00:00Z" });
    const { entries, problems } = await read({
      "a.json": handIn("Ada"),
      "a (1).json": handIn("Ada"),
      "a (2).json": later,
    });
    expect(entries).toHaveLength(2);
    expect(problems).toEqual([
      { file: "a.json", message: expect.stringContaining("exact copy of a (1).json") },
    ]);
  });

  it("names work from another course, and files of other kinds", async () => {
    const { entries, problems } = await read({
      "a.json": handIn("Ada", { course: "chem" }),
      "b.pdf": "%PDF",
    });
    expect(entries).toEqual([]);
    expect(problems.map(({ message }) => message).join()).toMatch(/course “chem”.*b\.pdf is neither/);
  });
});

describe("bulk downloads", () => {
  it("reads Canvas's names, lateness and resubmissions", async () => {
    const { entries, problems } = await read({
      "submissions.zip": zip({
        "lovelaceada_11_900_Homework-3.hand-in-1.json": handIn("Ada"),
        "turingalan_LATE_12_901_compute_location.py": "old",
        "turingalan_LATE_12_902_compute_location-1.py": "new",
        "hoppergrace_13_903_work.zip": zip({ "work/other_player.ts": "mine" }),
      }),
    });
    expect(entries.map(({ uploader }) => uploader)).toEqual([
      { lms: "canvas", name: "lovelaceada", id: "11" },
      { lms: "canvas", name: "hoppergrace", id: "13" },
      { lms: "canvas", name: "turingalan", id: "12", late: true },
    ]);
    expect(entries[1]?.work).toEqual({ other_player: { language: "typescript", source: "mine" } });
    expect(entries[2]?.work.compute_location?.source).toBe("new");
    expect(problems).toEqual([
      { file: expect.stringContaining("901"), message: expect.stringContaining("two files") },
    ]);
  });

  it("reads Moodle's folders and prefixes, and ignores a Mac's clutter", async () => {
    const { entries, problems } = await read({
      "m.zip": zip({
        "Zoë Müller_55_assignsubmission_file/": "",
        "Zoë Müller_55_assignsubmission_file/work.json": handIn("Zoë"),
        "Alan Turing_56_assignsubmission_file_other_player.py": "pass",
        "__MACOSX/._work.json": "\0",
        ".DS_Store": "\0",
      }),
    });
    expect(entries.map(({ uploader }) => [uploader?.name, uploader?.folder])).toEqual([
      ["Zoë Müller", "Zoë Müller_55_assignsubmission_file"],
      ["Alan Turing", "Alan Turing_56_assignsubmission_file_"],
    ]);
    expect(problems).toEqual([]);
  });

  it("keeps both when two students upload the very same file", async () => {
    const { entries } = await read({ "a_1_5_h.json": handIn("Ada"), "b_2_6_h.json": handIn("Ada") });
    expect(entries).toHaveLength(2);
  });

  it("names a file whose bytes were changed inside the zip", async () => {
    const bytes = Buffer.from(zip({ "ada/other_player.py": "return 1", "bob/other_player.py": "pass" }, 0));
    bytes.write("2", bytes.indexOf("return 1") + 7);
    const { entries, problems } = await read({ "c.zip": bytes });
    expect(entries.map(({ work }) => work.other_player?.source)).toEqual([undefined, "pass"]);
    expect(problems).toEqual([
      { file: "c.zip/ada/other_player.py", message: expect.stringContaining("damaged") },
    ]);
  });

  it("refuses a cut-off zip, and one that would unpack to over 500 MB", async () => {
    const huge = Buffer.from(zip({ "a.json": "x" }));
    huge.writeUInt32LE(500_000_001, huge.indexOf("PK\x01\x02") + 24);
    const { problems } = await read({
      "cut.zip": zip({ "a.json": handIn("Ada") }).subarray(0, 200),
      "huge.zip": huge,
    });
    expect(problems.map(({ message }) => message).join()).toMatch(
      /cut\.zip is cut off.*huge\.zip holds more than 500 MB/,
    );
  });

  it("refuses a zip of over 20,000 files", async () => {
    const many = Object.fromEntries(Array.from({ length: 20_001 }, (_, i) => [`${i}`, new Uint8Array()]));
    const { problems } = await read({ "many.zip": zip(many, 0) });
    expect(problems).toEqual([{ file: "many.zip", message: expect.stringContaining("20,000 files") }]);
  });
});

describe("folders of programs", () => {
  it("finds the students under a wrapping folder, however their files were saved", async () => {
    const { entries, problems } = await read({
      "7B/Ada/compute_location.py": Buffer.from("\ufeffx = 1\r\n", "utf16le"),
      "7B/Bob/homework/computeLocation (1).ts": "let x",
      "7B/Cy/": "",
      "7B/Di/other_playr.py": "pass",
      "7B/Di/compute_location.py": "",
    });
    expect(entries.map(({ name, work }) => [name, work.compute_location?.source])).toEqual([
      ["Ada", "x = 1\n"],
      ["Bob", "let x"],
      ["Cy", undefined],
      ["Di", undefined],
    ]);
    expect(problems.map(({ message }) => message).join()).toMatch(
      /Did they mean other_player\.py\?.*is empty/,
    );
  });

  it("keeps students apart when a stray program lies beside their folders", async () => {
    const files = { "7B/ada/other_player.py": "a", "7B/bob/other_player.py": "b", "7B/other_player.py": "c" };
    const { entries, problems } = await read(files);
    expect(entries.map(({ name, work }) => [name, work.other_player?.source])).toEqual([
      ["ada", "a"],
      ["bob", "b"],
    ]);
    expect(problems).toEqual([{ file: "7B/other_player.py", message: expect.stringContaining("whose") }]);
    expect((await collect(sent(files), assignment, 0)).entries).toMatchObject([{ name: "7B" }]);
  });

  it("takes a lone student's inner folder as theirs", async () => {
    const { entries } = await read({ "ada/other_player.py": "a", "ada/more/compute_location.py": "b" });
    expect(entries.map(({ name, work }) => [name, Object.keys(work).length])).toEqual([["ada", 2]]);
  });

  it("takes hand-ins and folders side by side", async () => {
    const { entries } = await read({
      "ada/h.json": handIn("Ada L"),
      "bob/other_player.py": "pass",
      "c.json": handIn("Cy"),
    });
    expect(entries.map(({ name }) => name)).toEqual(["Ada L", "Cy", "bob"]);
  });

  it("does not guess whose a loose program is", async () => {
    const { entries, problems } = await read({ "other_player.py": "pass" });
    expect([entries, problems[0]?.message]).toEqual([[], expect.stringContaining("whose")]);
  });
});
