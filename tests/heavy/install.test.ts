import { expect, it } from "vitest";
import { useBrowser } from "../support/browser.ts";
import { scratchFolder, serving } from "../support/command.ts";
import {
  freshCopy,
  installedFiles,
  installFromGit,
  useBuiltInCourse,
  writtenSince,
} from "../support/install.ts";

const browsing = useBrowser();

it("from a git URL: the built-in course works", async () => {
  const folder = scratchFolder({ "package.json": "{}" });
  await installFromGit(folder);
  const installed = installedFiles(folder);
  await useBuiltInCourse(browsing, folder);
  expect(writtenSince(installed, folder)).toEqual([]);
});

it("from a fresh clone: npm start installs, builds and serves", async () => {
  const { url } = await serving("npm", ["start", "--", "--port", "0"], {
    cwd: await freshCopy(),
    env: { npm_config_prefer_offline: "true" },
  });
  expect(await (await fetch(url)).text()).toContain("Boardwork");
  expect((await fetch(`${url}boardwork.zip`, { method: "HEAD" })).headers.get("content-type")).toBe(
    "application/zip",
  );
});
