import { readFileSync, statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { callTableOf } from "../../course/call-table.ts";
import type { ByLanguage, Exercise } from "../../course/course.ts";
import { specOf } from "../../course/spec.ts";
import { NotMarkedError, type Submission } from "../../grading/verdict.ts";
import { EXTENSIONS, LANGUAGE_NAMES, languageOfFile } from "../../languages/language.ts";
import { sizeProblem } from "../../languages/program-size.ts";
import { readSource } from "../../languages/source-file.ts";
import { mapConcurrently } from "../../sandbox/concurrency.ts";
import { createNodeSandbox } from "../../sandbox/node/host.ts";
import { formatList } from "../../text/format.ts";
import { InputError } from "../../text/input-error.ts";
import { t } from "../../text/translate.ts";
import { explain } from "../../tutor/explain.ts";
import { defineCommand, UsageError } from "../command.ts";
import { diagnosisJson, diagnosisText } from "../diagnosis-text.ts";
import { chooseLocale, LOCALE_OPTION } from "../locale-option.ts";
import { exerciseNamed, openCourse } from "../open-course.ts";
import { jsonLine, print, printError } from "../terminal.ts";
import { verdictJson, verdictText } from "../verdict-text.ts";

/** The program in a file, or why there is none. */
function readSubmission(file: string, { id, languages }: Exercise): Submission | string {
  const endings = formatList(
    languages.map((language) => `.${EXTENSIONS[language]}`),
    "disjunction",
  );
  const language = languageOfFile(file);
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats) return t("{file} was not found: there is no such file. Check its name and folder.", { file });
    if (stats.isDirectory())
      return t("{file} is a folder, not a file. Name a {endings} file.", { file, endings });
    if (!stats.isFile()) return t("{file} is not a file. Name a {endings} file.", { file, endings });
    if (!language)
      return t("{file} does not end in {endings}, so its language is unknown. Rename it.", { file, endings });
    if (!languages.includes(language))
      return t("{file} is {language}, but {id} takes only {endings} files.", {
        file,
        language: LANGUAGE_NAMES[language],
        id,
        endings,
      });
    return sizeProblem(stats.size, file) ?? { language, source: readSource(readFileSync(file), file) };
  } catch (error) {
    if (error instanceof InputError) return error.message;
    const { code } = error as NodeJS.ErrnoException;
    return t("{file} cannot be read ({code}). Check its path and its permissions.", { file, code });
  }
}

export default defineCommand({
  summary: "Grade files against an exercise. The extension gives the language.",
  usage: "check <exercise> <file>… [--json] [--private] [--explain] [--locale L]",
  examples: ["boardwork check my_exercise answer.py", "boardwork check my_exercise ana.py ben.ts --json"],
  options: {
    json: { type: "boolean", help: "Print one line of JSON for each file, in order." },
    private: { type: "boolean", help: "Add the exercise's private suite, if it has one." },
    explain: { type: "boolean", help: "Add the tutor's diagnosis of each file that fails." },
    ...LOCALE_OPTION,
  },
  async run({ options, args: [id, ...files] }) {
    const course = await chooseLocale(openCourse(), options);
    if (id === undefined || files.length === 0) {
      throw new UsageError(
        t("Name an exercise and at least one file: {usage}", { usage: "boardwork check <exercise> <file>…" }),
      );
    }
    const exercise = exerciseNamed(course, id);
    const sandbox = createNodeSandbox();
    let spec: ReturnType<typeof specOf> | undefined;
    const tables: ByLanguage<ReturnType<typeof callTableOf>> = {};
    const outcomes = mapConcurrently(files, availableParallelism(), async (file) => {
      const submission = readSubmission(file, exercise);
      if (typeof submission === "string") return { file, refusal: submission };
      spec ??= specOf(course, id, { sandbox, privateSuite: options.private }).catch((error) => {
        if (!(error instanceof NotMarkedError)) throw error;
        // Known mistakes that cannot be run cost only their advice.
        return specOf(course, id, { privateSuite: options.private });
      });
      try {
        const [ready, owner] = [await spec, `file ${file}`];
        const verdict = await sandbox.check(ready, submission, { owner });
        const table = () =>
          (tables[submission.language] ??= callTableOf(exercise, ready, submission.language, sandbox));
        const diagnosis = options.explain
          ? await explain(sandbox, ready, submission, verdict, { owner, table })
          : undefined;
        return { file, submission, verdict, diagnosis };
      } catch (error) {
        if (!(error instanceof NotMarkedError)) throw error;
        return {
          file,
          unmarked: true,
          refusal: t("{file} was not marked. {reason} Try again.", { file, reason: error.message }),
        };
      }
    });
    let status: 0 | 1 | 2 = 0;
    try {
      for await (const { file, refusal, unmarked, submission, verdict, diagnosis } of outcomes) {
        if (refusal !== undefined) {
          status = 2;
          printError(refusal);
          const line = {
            exercise: id,
            file,
            language: languageOfFile(file) ?? null,
            status: unmarked ? "unmarked" : "failed",
            score: unmarked ? null : 0,
            tests: [],
          };
          if (options.json) print(jsonLine({ ...line, error: { message: refusal } }));
          continue;
        }
        if (verdict.status === "failed") status ||= 1;
        if (options.json)
          print(
            jsonLine({
              ...verdictJson(id, file, submission.language, verdict),
              diagnosis: diagnosis && diagnosisJson(diagnosis),
            }),
          );
        else
          print(
            verdictText(file, verdict, { ...submission, board: exercise.board }) +
              (options.explain && verdict.status === "failed" ? `\n\n${diagnosisText(diagnosis)}` : "") +
              (files.length > 1 ? "\n" : ""),
          );
      }
    } finally {
      sandbox.close();
    }
    return status;
  },
});
