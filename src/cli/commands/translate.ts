import { relative } from "node:path";
import { updateLocale } from "../../course/translation/update.ts";
import { canonicalLocale } from "../../text/node/catalogue.ts";
import { defineCommand, refuseExtra, UsageError } from "../command.ts";
import { openWholeCourse } from "../open-course.ts";
import { print } from "../terminal.ts";

export default defineCommand({
  summary: "Start a translation of the course, or bring one up to date.",
  usage: "translate <locale>",
  examples: ["boardwork translate fr", "boardwork translate pt-BR"],
  async run({ args: [tag = "", ...extra] }) {
    refuseExtra(extra);
    const locale = canonicalLocale(tag);
    if (!locale) throw new UsageError(`translate takes a language tag, such as fr or pt-BR. Found "${tag}".`);
    for (const { file, missing } of updateLocale(openWholeCourse(), locale))
      print(`${relative(".", file)} ${missing}`);
    return 0;
  },
});
