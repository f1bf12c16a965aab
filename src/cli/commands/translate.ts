import { relative, sep } from "node:path";
import { localeFolder } from "../../course/translation/extract.ts";
import { INTERFACE_PO, interfaceTemplate } from "../../course/translation/interface.ts";
import { updateLocale } from "../../course/translation/update.ts";
import { canonicalLocale } from "../../text/node/catalogue.ts";
import { defineCommand, refuseExtra, UsageError } from "../command.ts";
import { counted } from "../counted.ts";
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
    const course = openWholeCourse();
    if (!(process.cwd() + sep).startsWith(course.root + sep))
      throw new UsageError(
        "There is no course in this folder. Go into one, or start one with: boardwork new course <dir>",
      );
    const messages = await interfaceTemplate(course.root, locale);
    const own = course.settings.locale;
    if (locale === own ? !messages : own.startsWith(`${locale}-`))
      throw new UsageError(`${course.settings.title} is written in ${own}. Name another locale.`);
    const files = updateLocale(course, locale, new Map(messages && [[INTERFACE_PO, messages]]));
    const unfinished = files.filter(({ missing, fuzzy }) => missing + fuzzy > 0);
    for (const { file, translated, fuzzy, missing } of unfinished)
      print(`${relative(".", file)}: ${translated} done, ${fuzzy} to check, ${missing} to translate`);
    print(
      unfinished.length > 0
        ? "Open these in Poedit or a text editor, and translate them. Then run boardwork verify."
        : `All is translated, in ${counted(files.length, "file")} under ${relative(".", localeFolder(course.root, locale))}.`,
    );
    return 0;
  },
});
