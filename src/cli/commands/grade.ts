import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { collect } from "../../classroom/collect/collect.ts";
import { marksCsv } from "../../classroom/exports/csv.ts";
import { changedSuites } from "../../classroom/flags.ts";
import type { GradebookEntry } from "../../classroom/formats/gradebook.ts";
import { type MarkingResult, markAll } from "../../classroom/marking.ts";
import { classOf } from "../../classroom/students.ts";
import type { Course } from "../../course/course.ts";
import { createNodeSandbox } from "../../sandbox/node/host.ts";
import { t } from "../../text/translate.ts";
import { defineCommand, refuseExtra, UsageError } from "../command.ts";
import {
  AD_HOC,
  ASSIGNMENT_OPTIONS,
  chooseAssignment,
  type SetWork,
  schemesOf,
  suiteHashes,
} from "../grade/assignment.ts";
import { filesAt, reading } from "../grade/files.ts";
import { showProgress } from "../grade/progress.ts";
import { doubtsOf, studentJson, tableText } from "../grade/report.ts";
import { chooseRoster, ROSTER_OPTIONS } from "../grade/roster.ts";
import { withAnswers } from "../grade/whose.ts";
import { chooseLocale, LOCALE_OPTION } from "../locale-option.ts";
import { openCourse } from "../open-course.ts";
import { harmless, jsonLine, oneLine, print, printError } from "../terminal.ts";

function readShard(text = "1/1"): { index: number; count: number } {
  const [, index = 0, count = 0] = (/^(\d+)\/(\d+)$/.exec(text) ?? []).map(Number);
  if (index < 1 || index > count)
    throw new UsageError(t('--shard takes i/n, with i from 1 to n, such as 2/4. Found "{text}".', { text }));
  return { index: index - 1, count };
}

async function mark(
  entries: GradebookEntry[],
  course: Course,
  set: SetWork,
  privateSuites: boolean,
): Promise<void> {
  const { assignment } = set;
  const schemes = await schemesOf(course, set, privateSuites);
  const sandbox = createNodeSandbox();
  const progress = showProgress(entries.length);
  function save(entry: GradebookEntry, outcome: MarkingResult): void {
    if (outcome.state !== "marked") return;
    // Only scores are printed, so a big class need not keep its failures.
    for (const each of Object.values(outcome.marks ?? {}))
      each.verdict = { ...each.verdict, tests: [], error: undefined, output: "" };
    Object.assign(entry, outcome);
    progress.advance();
  }
  try {
    await markAll(entries, {
      assignment,
      schemes,
      sandbox,
      concurrency: availableParallelism(),
      save,
      onChecked: progress.checked,
    });
  } finally {
    progress.end();
    sandbox.close();
  }
}

export default defineCommand({
  summary: "Mark a class: hand-in files, an LMS's zip, or a folder of programs for each student.",
  usage: "grade <folder or zip> (--assignment FILE or LINK | --exercises a,b) [--json | --csv]",
  examples: [
    "boardwork grade submissions.zip --assignment week-3.assignment.json --csv > marks.csv",
    "boardwork grade class/ --exercises my_exercise,other_exercise --json --shard 1/4",
  ],
  options: {
    ...ASSIGNMENT_OPTIONS,
    json: { type: "boolean", help: "Print the marks and the problems as JSON." },
    csv: { type: "boolean", help: "Print the marks as CSV, for a spreadsheet." },
    whose: {
      type: "string",
      value: "FILE",
      help: "Say who is in each group, and whose each unnamed file is.",
    },
    ...ROSTER_OPTIONS,
    shard: { type: "string", value: "i/n", help: "Mark only the i-th of n equal parts of the class." },
    ...LOCALE_OPTION,
  },
  async run({ options, args: [place, ...extra] }) {
    const course = await chooseLocale(openCourse(), options);
    if (place === undefined)
      throw new UsageError(
        t("Name the folder or zip of hand-ins: {usage}", {
          usage: "boardwork grade <folder or zip> --assignment FILE",
        }),
      );
    refuseExtra(extra);
    if (options.json && options.csv) throw new UsageError(t("Choose one of --json and --csv."));
    const { whose } = options;
    if (whose !== undefined && options.roster === undefined)
      throw new UsageError(t("--whose names students on a class list. Add --roster FILE."));
    const shard = readShard(options.shard);
    const set = chooseAssignment(course, options);
    const { assignment } = set;
    const roster = chooseRoster(options);
    const files = reading(place, () => filesAt(place));
    const { entries, problems: unread } = await collect(files, assignment);
    if (
      entries.length === 0 &&
      (unread.length === 0 || (files.length === 1 && place.endsWith(unread[0]?.file ?? "")))
    ) {
      throw new UsageError(
        unread[0]?.message ??
          t("{place} holds no hand-ins, and no folders of .py or .ts programs.", { place }),
      );
    }
    if (assignment.id === AD_HOC) for (const entry of entries) entry.assignment = undefined;

    const settled =
      whose === undefined
        ? entries
        : reading(whose, () => withAnswers(entries, roster, readFileSync(whose), whose));

    // Every shard reads the whole class, so that namesakes are noticed. The first reports what is nobody's.
    const { students: everyone, questions } = classOf({ roster, entries: settled, problems: unread });
    const students = everyone.filter((_, i) => i % shard.count === shard.index);
    const own = students.flatMap(({ entry }) => entry ?? []);
    await mark(own, course, set, !options["no-private"]);

    const now = suiteHashes(course, assignment);
    const changed = changedSuites(assignment, now).map((id) => ({
      file: options.assignment ?? "",
      message: t(
        "The suite of {id} has changed since the work was set. Marks come from the suite as it is now.",
        { id },
      ),
    }));
    const ownFiles = new Set(own.map(({ file }) => file));
    const problems = [
      ...(shard.index === 0 ? [...changed, ...unread] : []),
      ...own.flatMap(({ file, trouble }) => (trouble ? [{ file, message: trouble }] : [])),
      ...doubtsOf(assignment, { students, questions }, now).filter(({ file }) => ownFiles.has(file)),
    ];

    if (options.json)
      print(jsonLine({ students: students.map((each) => studentJson(assignment, each)), problems }));
    else if (options.csv) {
      const csv = marksCsv(assignment, { students, questions }, now);
      process.stdout.write(process.stdout.isTTY ? harmless(csv.replaceAll("\r\n", "\n")) : csv);
    } else print(tableText(assignment, students));
    if (!options.json) for (const { file, message } of problems) printError(oneLine(`${file}: ${message}`));
    return problems.length > 0 ? 1 : 0;
  },
});
