import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, it, vi } from "vitest";
import { createAssets } from "../../../src/site/assets.ts";
import { cachedFolder } from "../../../src/site/cache.ts";
import { checkOutFolder, moveIntoPlace } from "../../../src/site/out-folder.ts";
import { withIndex } from "../../../src/widgets/page/site.ts";

const scratch = mkdtempSync(join(tmpdir(), "boardwork-"));
afterAll(() => rmSync(scratch, { recursive: true }));

function folderWith(...files: string[]): string {
  const folder = mkdtempSync(join(scratch, "folder-"));
  for (const file of files) {
    mkdirSync(join(folder, file, ".."), { recursive: true });
    writeFileSync(join(folder, file), file);
  }
  return folder;
}

it.each([
  ["", "index.html"],
  ["lessons/grids/#rows", "lessons/grids/index.html#rows"],
  ["play/?game=a/b/", "play/index.html?game=a/b/"],
  ["store.html#a/", "store.html#a/"],
])("links %j as %j", (path, link) => {
  expect(withIndex(path)).toBe(link);
});

it("names an asset by its content", () => {
  const { addFile } = createAssets(folderWith(), folderWith());
  expect(addFile("a b.css", "x")).toMatch(/^assets\/a-b-\w{10}\.css$/);
  expect(addFile("a.css", "x")).toBe(addFile("a.css", "x"));
  expect(addFile("a.css", "x")).not.toBe(addFile("a.css", "y"));
});

it("fills a cached folder once for a key, and keeps nothing of a failed attempt", async () => {
  const cache = folderWith();
  await expect(cachedFolder(cache, "a", () => Promise.reject(new Error("cut off")))).rejects.toThrow(
    "cut off",
  );
  const fill = vi.fn(async (folder: string) => writeFileSync(join(folder, "made"), ""));
  expect(await cachedFolder(cache, "a", fill)).toBe(await cachedFolder(cache, "a", fill));
  expect(fill).toHaveBeenCalledTimes(1);
  expect(readdirSync(await cachedFolder(cache, "b", fill))).toEqual(["made"]);
  expect(fill).toHaveBeenCalledTimes(2);
});

describe("the folder that a build goes into", () => {
  it("is refused when it holds anything but a build", async () => {
    await expect(checkOutFolder(folderWith("index.html", "assets/photo.png"))).rejects.toThrow(
      "holds other files",
    );
  });

  it("loses the old build, and keeps what belongs to the host", async () => {
    const out = folderWith(".git/HEAD", "CNAME", "assets/page-0123456789.js", "old/index.html");
    await checkOutFolder(out);
    await moveIntoPlace(folderWith("index.html"), out);
    expect(readdirSync(out).sort()).toEqual([".git", "CNAME", "index.html"]);
  });
});
