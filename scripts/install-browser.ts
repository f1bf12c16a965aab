import { execFileSync } from "node:child_process";
import { findBrowser, findOnPath } from "../tests/support/launch.ts";

/** Sees to it that the tests have a browser. Only as root on Debian is one installed. */
export function ensureBrowser(): void {
  if (findBrowser()) return;
  if (process.getuid?.() !== 0 || !findOnPath("apt-get")) {
    console.error(
      "The browser tests need Chromium or Chrome. Install one, or set BOARDWORK_BROWSER to its path.",
    );
    process.exit(2);
  }
  console.error("Installing Chromium for the browser tests …");
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  for (const args of [
    ["update"],
    [
      "install",
      "--yes",
      "--no-install-recommends",
      "chromium",
      "chromium-headless-shell",
      "fonts-dejavu-core",
    ],
  ]) {
    execFileSync("apt-get", ["-qq", ...args], { env, stdio: ["ignore", "ignore", "inherit"] });
  }
}
