import type { SentFile } from "../../../../classroom/collect/zip.ts";
import type { GradebookEntry } from "../../../../classroom/formats/gradebook.ts";
import { type MarkingResult, markAll } from "../../../../classroom/marking.ts";
import { messageOf } from "../../../../text/input-error.ts";
import { t } from "../../../../text/translate.ts";
import { announce } from "../../../page/announce.ts";
import type { CourseIndex } from "../../../page/data.ts";
import { pageSandbox } from "../../../page/sandbox.ts";
import { pageStore } from "../../../store/index.ts";
import { gradebooks } from "../gradebooks.ts";
import { schemesFor } from "./schemes.ts";

export interface Activity {
  words: string;
  done?: number;
  total?: number;
}

/** Does the marking page's long jobs, one after another, and tells the page how they are going. */
export class Marker {
  activity: Activity | undefined;
  /** How the last job ended. */
  report: { failed: boolean; words: string } | undefined;
  /** Keys of the entries whose code is running in this tab. Any other that is `started` was cut short. */
  readonly running = new Set<string>();

  readonly #id: string;
  readonly #course: CourseIndex;
  readonly #onChange: () => void;
  #stop = new AbortController();
  #jobs = Promise.resolve();

  constructor(id: string, course: CourseIndex, onChange: () => void) {
    this.#id = id;
    this.#course = course;
    this.#onChange = onChange;
  }

  /** Reads the files, and marks what is new. */
  add(files: Promise<SentFile[]>): void {
    this.#queue(async (signal) => {
      this.#show({ words: t("Reading the files…") });
      const { collect } = await import("../../../../classroom/collect/collect.ts");
      const book = gradebooks().gradebookOf(this.#id);
      if (!book) return t("This assignment has been deleted.");
      const { entries, problems } = await collect(await files, book.assignment);
      const kept = new Set(book.entries.map(({ key }) => key));
      const fresh = entries.filter(({ key }) => !kept.has(key));
      gradebooks().keepProblems(this.#id, { entries, problems });
      gradebooks().keepEntries(this.#id, fresh);
      await pageStore().saved();
      const known = entries.length - fresh.length;
      return [
        entries.length === 0
          ? t("No hand-ins were found.")
          : await this.#run(({ state }) => state === "waiting", signal),
        known > 0
          ? t("{count, plural, one {Already here: # hand-in.} other {Already here: # hand-ins.}}", {
              count: known,
            })
          : "",
        problems.length > 0
          ? t("{count, plural, one {# file could not be used.} other {# files could not be used.}}", {
              count: problems.length,
            })
          : "",
      ].join(" ");
    });
  }

  /** Runs a job that puts hand-ins in the gradebook and says what it did, and then marks what is new. */
  collect(words: string, job: () => Promise<string>): void {
    this.#queue(async (signal) => {
      this.#show({ words });
      const report = await job();
      await pageStore().saved();
      return `${report} ${await this.#run(({ state }) => state === "waiting", signal)}`.trim();
    });
  }

  mark(wanted: (entry: GradebookEntry) => boolean): void {
    this.#queue((signal) => this.#run(wanted, signal));
  }

  /** Also for leaving the page, so that a reload is not taken for a crash. */
  stop(): void {
    this.#stop.abort();
    this.#stop = new AbortController();
    for (const key of this.running) gradebooks().changeEntry(this.#id, key, () => ({ state: "waiting" }));
  }

  #show(activity: Activity | undefined): void {
    this.activity = activity;
    this.#onChange();
  }

  #queue(job: (signal: AbortSignal) => Promise<string>): void {
    const { signal } = this.#stop;
    this.#jobs = this.#jobs.then(async () => {
      this.report = undefined;
      this.report = await job(signal).then(
        (words) => ({ failed: false, words }),
        (error) => ({ failed: true, words: `${t("Marking could not go on.")} ${messageOf(error)}` }),
      );
      announce(this.report.words);
      this.#show(undefined);
    });
  }

  async #run(wanted: (entry: GradebookEntry) => boolean, signal: AbortSignal): Promise<string> {
    const book = gradebooks().gradebookOf(this.#id);
    const entries = book?.entries.filter((entry) => entry.settled !== "aside" && wanted(entry)) ?? [];
    if (!book || entries.length === 0) return t("Nothing new to mark.");
    this.#show({ words: t("Getting ready to run the code…") });
    const [schemes, sandbox] = await Promise.all([schemesFor(book, this.#course), pageSandbox()]);
    const languages = new Set(
      entries.flatMap(({ work }) => Object.values(work).map(({ language }) => language)),
    );
    await Promise.all(
      book.assignment.languages.filter((each) => languages.has(each)).map((each) => sandbox.warm(each)),
    );

    let done = 0;
    let troubled = 0;
    const total = entries.length;
    const save = async ({ key }: GradebookEntry, outcome: MarkingResult) => {
      if (outcome.state === "started") this.running.add(key);
      else this.running.delete(key);
      if (outcome.state === "marked") done++;
      if (outcome.trouble) troubled++;
      gradebooks().changeEntry(this.#id, key, () => outcome);
      this.#show({
        words: t("Marking: {done, number} of {total, number} done", { done, total }),
        done,
        total,
      });
      await pageStore().saved();
    };
    // Two at least, so that one endless loop does not hold up the class.
    const concurrency = Math.min(4, Math.max(2, navigator.hardwareConcurrency - 1));
    await markAll(entries, { assignment: book.assignment, schemes, sandbox, concurrency, save, signal });
    if (done < total) return t("Stopped after {done, number} of {total, number}.", { done, total });
    const marked = t("{count, plural, one {Marked # hand-in.} other {Marked # hand-ins.}}", {
      count: done - troubled,
    });
    return troubled > 0
      ? `${marked} ${t("{count, plural, one {# hand-in could not be marked in full.} other {# hand-ins could not be marked in full.}}", { count: troubled })}`
      : marked;
  }
}
