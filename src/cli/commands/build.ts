import { statSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import { describeProblem } from "../../course/problem.ts";
import { defineCommand, refuseExtra, UsageError } from "../command.ts";
import { counted } from "../counted.ts";
import { openWholeCourse } from "../open-course.ts";
import { oneLine, print, printError, showStatus } from "../terminal.ts";

export default defineCommand({
  summary: "Build the static site. One build serves any host, any sub-path, and file://.",
  usage: "build [--out DIR] [--zip] [--no-solutions] [--only PAGES]",
  examples: [
    "boardwork build",
    "boardwork build --out public --zip --no-solutions",
    "boardwork build --out preview --only lessons/grids,play",
  ],
  options: {
    out: {
      type: "string",
      value: "DIR",
      help: "A new or empty folder, or an earlier build. Without it, dist.",
    },
    zip: { type: "boolean", help: "Also put <course id>.zip, which holds the whole site, in that folder." },
    "no-solutions": { type: "boolean", help: "Leave out model solutions, but for those that `uses` needs." },
    only: {
      type: "string",
      value: "PAGES",
      help: "For a quick look: only these pages and those under them, with commas between.",
    },
  },
  async run({ options: { out = "dist", zip, "no-solutions": noSolutions, only }, args }) {
    refuseExtra(args);
    const course = openWholeCourse();
    const outDir = resolve(out);
    if (
      ["lessons", "exercises", "translations"].some((kind) =>
        (outDir + sep).startsWith(join(course.root, kind, sep)),
      )
    ) {
      throw new UsageError(`${out} is among the course's own files. Choose another folder with --out.`);
    }
    showStatus("Building the course…");
    const { buildSite } = await import("../../site/build.ts");
    await buildSite({
      course,
      outDir,
      zip,
      solutions: !noSolutions,
      only: only?.split(",").map((page) => page.trim()),
      onUnusedTranslation: (problem) => printError(`Warning: ${describeProblem(problem)}`),
      onNoSuchPage(page) {
        throw new UsageError(
          `The site has no page "${page}". Name one by its path, such as lessons/<id>, exercises/<id> or play. The home page is /.`,
        );
      },
    });
    showStatus("");
    const contents = `${counted(course.lessons.length, "lesson")} and ${counted(course.exercises.length, "exercise")}`;
    if (only) print(oneLine(`Built only ${only}, in ${out}. Links to other pages will not work there.`));
    else
      print(
        oneLine(`Built ${contents}. Open ${join(out, "index.html")}, or put that folder on any web host.`),
      );
    if (zip) {
      const file = join(out, `${course.settings.id}.zip`);
      print(oneLine(`The offline copy is ${file} (${(statSync(file).size / 1e6).toFixed(1)} MB).`));
    }
    return 0;
  },
});
