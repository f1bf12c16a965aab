// Node runs TypeScript everywhere but under node_modules. This lets the installed package run the same source.
const { readFileSync } = require("node:fs");
const { registerHooks } = require("node:module");
const { join } = require("node:path");
const { pathToFileURL } = require("node:url");

const source = pathToFileURL(join(__dirname, "../../")).href;

if (source.includes("/node_modules/")) {
  const { transform } = require("sucrase");
  const options = { transforms: ["typescript"], disableESTransforms: true, keepUnusedImports: true };
  registerHooks({
    load(url, context, next) {
      if (!url.startsWith(source) || !url.endsWith(".ts")) return next(url, context);
      const { code } = transform(readFileSync(new URL(url), "utf8"), options);
      return { format: "module", source: code, shortCircuit: true };
    },
  });
}
