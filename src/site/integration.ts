import { isBuiltin } from "node:module";
import { dirname, join, normalize } from "node:path";
import { pathToFileURL } from "node:url";
import { satteri } from "@astrojs/markdown-satteri";
import mdx from "@astrojs/mdx";
import type { AstroIntegration, AstroUserConfig } from "astro";
import type { Course } from "../course/course.ts";
import { FRONT_MATTER } from "../course/document.ts";
import { readText } from "../course/files.ts";
import { BUILT_IN_ROOT } from "../course/folders.ts";
import { filesUnder } from "./files.ts";
import { coursePlugin } from "./markdown/plugin.ts";
import { site } from "./site.ts";

type VitePlugin = NonNullable<NonNullable<AstroUserConfig["vite"]>["plugins"]>[number];

const FOLDER = join(BUILT_IN_ROOT, "src/site");
const TEXTS = "virtual:boardwork/texts";

/** Each MDX file of a course, and what it belongs to. */
function textsOf({ lessons, exercises }: Course): Map<string, { lesson?: string; exercise?: string }> {
  const texts = new Map<string, { lesson?: string; exercise?: string }>();
  for (const { id, folder, hasNotes } of lessons) {
    texts.set(join(folder, "lesson.mdx"), { lesson: id });
    if (hasNotes) texts.set(join(folder, "notes.mdx"), {});
  }
  for (const { id, folder } of exercises) texts.set(join(folder, "exercise.mdx"), { exercise: id });
  return texts;
}

function courseModules(files: string[]): VitePlugin {
  return {
    name: "boardwork",
    enforce: "pre",
    resolveId(id, importer) {
      if (id === TEXTS) return `\0${TEXTS}`;
      // Astro takes a path that shares no folder with its root for one inside that root, unless it is marked so.
      if (/^\/(?!@fs).*\?astro&/.test(id)) return `/@fs${id}`;
      // Node already has Boardwork's own modules loaded, so pages share them and nothing is bundled twice.
      if (importer && /^\.\.?\/.*\.ts$/.test(id) && normalize(importer).startsWith(FOLDER)) {
        return { id: pathToFileURL(join(dirname(importer), id)).href, external: true };
      }
      // A course has no node_modules of its own, so what its MDX imports is looked for beside Boardwork.
      const isPackage = /^[@a-z][^:]*$/.test(id) && !isBuiltin(id);
      if (isPackage && !importer?.includes("node_modules") && !normalize(importer ?? "").startsWith(FOLDER)) {
        return this.resolve(id, join(FOLDER, "site.ts"));
      }
      return null;
    },
    load(id) {
      // The loader has read the front matter. It is blanked, not cut, so that lines stay true.
      if (id.endsWith(".mdx"))
        return readText(id).replace(FRONT_MATTER, (head) => head.replace(/[^\n]/g, ""));
      if (id !== `\0${TEXTS}`) return null;
      const entries = files.map((file) => `${JSON.stringify(file)}: () => import(${JSON.stringify(file)})`);
      return `export default {${entries}};`;
    },
  };
}

/** Gives Astro the pages under `pages/`, and the course's MDX wherever it lives. */
export function boardwork(): AstroIntegration {
  return {
    name: "boardwork",
    hooks: {
      "astro:config:setup"({ injectRoute, updateConfig }) {
        const { course, wanted } = site();
        const texts = textsOf(course);
        for (const file of filesUnder(join(FOLDER, "pages"))) {
          const route = file.replace(/(^|\/)index\.astro$|\.astro$/, "");
          if (!file.endsWith(".astro") || !wanted(route)) continue;
          injectRoute({ pattern: `/${route}`, entrypoint: join(FOLDER, "pages", file) });
        }
        const plugin = coursePlugin((file) => ({ file, ...texts.get(file) }));
        updateConfig({
          integrations: [mdx({ processor: satteri({ mdastPlugins: [plugin] }), syntaxHighlight: false })],
          vite: { plugins: [courseModules([...texts.keys()])] },
        });
      },
    },
  };
}
