// Runs a script of this checkout from a fresh clone: under a recent Node, with the dependencies installed.
const { spawnSync } = require("child_process");
const fs = require("fs");
const path = require("path");
const node = require("../src/cli/launcher/node.cjs");

const root = path.join(__dirname, "..");
const read = (file) => JSON.parse(fs.readFileSync(path.join(root, file), "utf8"));

function isInstalled() {
  const { packages } = read("package-lock.json");
  return Object.keys(Object.assign({}, packages[""].dependencies, packages[""].devDependencies)).every(
    (name) => {
      const folder = `node_modules/${name}`;
      const manifest = `${folder}/package.json`;
      return fs.existsSync(path.join(root, manifest)) && read(manifest).version === packages[folder].version;
    },
  );
}

if (!isInstalled()) {
  // Under an old Node, npm silently leaves out the native packages that ask for a newer one.
  const PATH = path.dirname(node.recentNode()) + path.delimiter + process.env.PATH;
  console.error("Installing Boardwork's dependencies …");
  const options = { cwd: root, shell: true, stdio: "inherit", env: Object.assign({}, process.env, { PATH }) };
  if (spawnSync("npm ci --include=dev --no-audit --no-fund", options).status !== 0) {
    console.error("npm could not install the dependencies. Check the connection, and run this again.");
    process.exit(2);
  }
}

node.runUnderRecentNode(process.argv.slice(2));
