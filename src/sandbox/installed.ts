import { existsSync, readFileSync, realpathSync } from "node:fs";
import { dirname, join, resolve } from "node:path";

interface Manifest {
  version?: string;
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
}

const PACKAGE_ROOT = resolve(import.meta.dirname, "../..");

function manifestOf(folder: string): Manifest {
  try {
    return Object(JSON.parse(readFileSync(join(folder, "package.json"), "utf8")));
  } catch {
    return {};
  }
}

/** Where Node finds a package from this folder. `require.resolve` would refuse one that hides its package.json. */
function findPackage(name: string, from: string): string | undefined {
  const folder = join(from, "node_modules", name);
  if (existsSync(folder)) return realpathSync.native(folder);
  return dirname(from) === from ? undefined : findPackage(name, dirname(from));
}

/**
 * `name@version` of all that is installed for the package in `root`, however indirectly, for a cache key.
 * Its own package.json holds only ranges, and stays the same through `npm update`.
 */
export function installedVersions(root: string, { development = false } = {}): string {
  const { dependencies, devDependencies } = manifestOf(root);
  const needs = new Map([[root, { ...dependencies, ...(development && devDependencies) }]]);
  // A set, since it makes no difference how many copies of one version npm has laid out.
  const versions = new Set<string>();
  for (const [from, names] of needs) {
    for (const name of Object.keys(names)) {
      const folder = findPackage(name, from);
      if (!folder || needs.has(folder)) continue;
      const manifest = manifestOf(folder);
      versions.add(`${name}@${manifest.version}`);
      needs.set(folder, { ...manifest.dependencies });
    }
  }
  return [...versions].sort().join(" ");
}

let own: string | undefined;

/** The same for Boardwork itself. Every cache of what a dependency made has this in its key. */
export function ownVersions(): string {
  own ??= installedVersions(PACKAGE_ROOT);
  return own;
}
