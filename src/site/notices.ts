import { existsSync, readdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { BUILT_IN_ROOT } from "../course/folders.ts";

const read = (...path: string[]) => readFileSync(join(...path), "utf8");

/** The packages that NOTICES.md lists. */
export function bundledPackages(): string[] {
  return [...read(BUILT_IN_ROOT, "NOTICES.md").matchAll(/^\| `(.+?)` +\|/gm)].map(([, name = ""]) => name);
}

/** Many packages hide their package.json from `require`, so the folder is looked for as Node would. */
function folderOf(name: string, from: string): string | undefined {
  const folders = createRequire(join(from, "package.json")).resolve.paths(name) ?? [];
  const found = folders
    .map((folder) => join(folder, name))
    .find((folder) => existsSync(join(folder, "package.json")));
  return found && realpathSync(found);
}

/** Writes the licences of all that a build bundles. */
export function writeNotices({ outDir }: { outDir: string }): void {
  const notices = new Map<string, string>();
  const visit = (name: string, from: string) => {
    const folder = name.startsWith("@types/") ? undefined : folderOf(name, from);
    if (!folder || notices.has(folder)) return;
    const { version, license, dependencies = {} } = JSON.parse(read(folder, "package.json"));
    const files = readdirSync(folder).filter((file) =>
      /^(licen[cs]e|notice|thirdpartynotice\w+)(\.\w+)?$/i.test(file),
    );
    notices.set(
      folder,
      [`${name} ${version} (${license})`, ...files.map((file) => read(folder, file).trim())].join("\n\n"),
    );
    for (const dependency of Object.keys(dependencies)) visit(dependency, folder);
  };
  for (const name of bundledPackages()) visit(name, BUILT_IN_ROOT);
  const parts = [
    read(BUILT_IN_ROOT, "NOTICES.md"),
    `Boardwork\n\n${read(BUILT_IN_ROOT, "LICENSE")}`,
    ...notices.values(),
  ];
  // With a byte-order mark, since many hosts send text without saying how it is encoded.
  writeFileSync(join(outDir, "notices.txt"), `\ufeff${parts.join(`\n\n${"=".repeat(80)}\n`)}\n`);
}
