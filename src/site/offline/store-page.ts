import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

/** Writes `store.html`, through which all pages of a `file://` copy share their saved work. */
export async function writeStorePage(outDir: string): Promise<void> {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL("../../widgets/store/frame-script.ts", import.meta.url))],
    bundle: true,
    minify: true,
    write: false,
  });
  const script = outputFiles[0]?.text;
  await writeFile(
    join(outDir, "store.html"),
    `<!doctype html><html lang="en"><meta charset="utf-8"><title>Saved work</title><script>${script}</script></html>\n`,
  );
}
