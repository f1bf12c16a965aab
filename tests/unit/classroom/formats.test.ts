import * as fc from "fast-check";
import { strToU8 } from "fflate";
import { describe, expect, it } from "vitest";
import { courseAddress } from "../../../src/classroom/address.ts";
import { describeTime, dueAt, wallTime } from "../../../src/classroom/due.ts";
import { readGradebook } from "../../../src/classroom/formats/gradebook.ts";
import { readHandIn } from "../../../src/classroom/formats/hand-in.ts";
import { linkTo, readLink } from "../../../src/classroom/formats/link.ts";
import { totalOf } from "../../../src/classroom/points.ts";
import { fingerprint } from "../../../src/grading/fingerprint.ts";
import { decodeText } from "../../../src/text/decode.ts";
import { assignment, handIn, sample } from "./class.ts";

describe("frozen samples", () => {
  it("reads an assignment and its link alike", () => {
    expect(assignment).toEqual(JSON.parse(sample("assignment.v1.json").toString()));
    expect(readLink(sample("assignment-link.v1.txt").toString())).toEqual(assignment);
  });

  it("reads a hand-in", () => {
    const bytes = sample("hand-in.v1.json");
    expect(readHandIn(bytes, "a")).toEqual(JSON.parse(bytes.toString()));
  });

  it("reads a gradebook, with its marks and overrides", () => {
    const bytes = sample("gradebook.v1.json");
    const gradebook = readGradebook(bytes, "a");
    expect(gradebook).toEqual(JSON.parse(bytes.toString()));
    expect(totalOf(gradebook.assignment, gradebook.entries[0])).toBe(4);
  });
});

describe("a hand-in", () => {
  it.each([
    ["", /a\.json is empty/],
    [handIn("Ada").slice(0, 120), /cut off or damaged/],
    ["[1]", /is not a hand-in/],
    ["null", /is not a hand-in/],
    [sample("assignment.v1.json").toString(), /is an assignment, not a hand-in/],
    [handIn("Ada", { version: 2 }), /newer Boardwork/],
    [handIn(" "), /student\.name/],
    [handIn("Ada").replace("compute_location", "__proto__"), /exercises\.0\.id/],
    [handIn("Ada") + " ".repeat(20_000_000), /too big/],
  ])("is refused with its cause (%#)", (text, message) => {
    expect(() => readHandIn(strToU8(text), "a.json")).toThrow(message);
  });

  it("survives being saved again by Notepad", () => {
    for (const bytes of [
      Buffer.from(`\ufeff${handIn("Zoë")}\r\n`, "utf16le"),
      Buffer.from(handIn("Zoë"), "latin1"),
    ]) {
      expect(readHandIn(bytes, "a", decodeText).student.name).toBe("Zoë");
    }
  });
});

describe("a link", () => {
  const link = linkTo(assignment, "https://school.example/");

  it("carries any title and note", async () => {
    const text = fc.string({ unit: "grapheme", minLength: 1, maxLength: 20 });
    const property = fc.property(text, text, (title, note) => {
      const sent = { ...assignment, title, note };
      expect(readLink(linkTo(sent, "https://school.example/"))).toEqual(sent);
    });
    await fc.assert(property, { seed: 1 });
  });

  it("is never read as another assignment when cut or mistyped", () => {
    for (let i = link.indexOf("#") + 1; i < link.length; i++) {
      expect(() => readLink(link.slice(0, i))).toThrow(/cut off or damaged/);
      const mistyped = link.slice(0, i) + (link[i] === "A" ? "B" : "A") + link.slice(i + 1);
      let read = assignment;
      try {
        read = readLink(mistyped);
      } catch (error) {
        expect(String(error)).toMatch(/cut off or damaged/);
      }
      expect(read).toEqual(assignment);
    }
  });

  it("survives an email's line break and full stop", () => {
    expect(readLink(`${link.slice(0, 100)}\r\n${link.slice(100)}.`)).toEqual(assignment);
  });
});

describe("the course's address", () => {
  it.each([
    ["school.example/course", "https://school.example/course/"],
    [" https://school.example/course/index.html?x#y ", "https://school.example/course/"],
    ["https://school.example/c/lessons/lists/index.html", "https://school.example/c/"],
    ["192.168.1.20:4321", "http://192.168.1.20:4321/"],
  ])("%s is %s", (typed, address) => expect(courseAddress(typed)).toBe(address));

  it.each([
    "localhost:4321",
    "http://127.0.0.1/",
    "http://[::1]/",
    "http://0.0.0.0",
    "http://a.localhost",
    "file:///c/",
    "C:\\course",
    "",
    "javascript:alert(1)",
    "my site",
  ])("refuses %j", (typed) => expect(() => courseAddress(typed)).toThrow(/computer|not a web address/));
});

describe("a due time", () => {
  it.each([
    ["2027-03-05T16:00", "Europe/Berlin", "2027-03-05T15:00:00.000Z"],
    ["2027-07-05T16:00", "America/Los_Angeles", "2027-07-05T23:00:00.000Z"],
    ["2027-01-01T00:00", "Asia/Kathmandu", "2026-12-31T18:15:00.000Z"],
    ["2027-10-31T02:30", "Europe/Berlin", "2027-10-31T01:30:00.000Z"],
  ])("%s in %s is %s, and back", (wall, zone, at) => {
    expect(dueAt(wall, zone)).toEqual({ at, zone });
    expect(wallTime({ at, zone })).toBe(wall);
  });

  it("moves on from an hour that the clocks skip", () => {
    expect(wallTime(dueAt("2027-03-28T02:30", "Europe/Berlin"))).toBe("2027-03-28T03:30");
  });

  it("is described with its zone", () => {
    expect(describeTime("2027-03-05T15:00:00Z", "Europe/Berlin")).toBe("Fri 5 Mar 2027, 16:00 CET");
  });
});

it("fingerprints as FNV-1a does", () => {
  expect(["a", "foobar"].map(fingerprint)).toEqual(["af63dc4c8601ec8c", "85944171f73967e8"]);
});
