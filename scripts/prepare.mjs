// Makes lib/: the package's exports as plain JavaScript, with their types. It runs on whatever Node installs the package.
import { rmSync } from "node:fs";
import { build } from "esbuild";
import ts from "typescript";

const entryPoints = ["src/games/index.ts", "src/testing/index.ts"];

rmSync("lib", { recursive: true, force: true });
await build({
  entryPoints,
  outdir: "lib",
  bundle: true,
  format: "esm",
  target: "es2022",
  logLevel: "warning",
});

const { options } = ts.parseJsonConfigFileContent(
  ts.readConfigFile("tsconfig.json", ts.sys.readFile).config,
  ts.sys,
  ".",
);
const declarations = {
  noEmit: false,
  declaration: true,
  emitDeclarationOnly: true,
  rootDir: "src",
  outDir: "lib",
  types: [],
};
const { emitSkipped } = ts.createProgram(entryPoints, { ...options, ...declarations }).emit();
if (emitSkipped) throw new Error("The exports' types could not be written. Run npm run lint to see why.");
