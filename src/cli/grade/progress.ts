import { t } from "../../text/translate.ts";
import { printError, showStatus } from "../terminal.ts";

/** In milliseconds. Marking that is over sooner logs nothing. */
const LOG_EVERY = 10_000;

/**
 * Shows on stderr how far marking has got: a moving bar on a terminal, and a line now and then in a pipe or a log.
 * It counts programs too, since one student with endless loops can take a minute.
 */
export function showProgress(total: number): { checked(): void; advance(): void; end(): void } {
  let [done, programs] = [0, 0];
  let logged = false;
  function bar(): string {
    const full = Math.floor((done / total) * 24);
    const words = t("{done} of {total} marked, {programs, plural, one {# program} other {# programs}} run", {
      done,
      total,
      programs,
    });
    return `[${"#".repeat(full)}${"-".repeat(24 - full)}] ${words}`;
  }
  function log(): void {
    logged = true;
    printError(bar());
  }
  const timer = process.stderr.isTTY ? undefined : setInterval(log, LOG_EVERY).unref();
  if (total > 0) showStatus(bar());
  return {
    checked() {
      programs++;
      showStatus(bar());
    },
    advance() {
      done++;
      showStatus(bar());
    },
    end() {
      clearInterval(timer);
      showStatus("");
      if (logged) log();
    },
  };
}
