import { t } from "../../text/translate.ts";
import { printError, showStatus } from "../terminal.ts";

/** In milliseconds. Marking that is over sooner logs nothing. */
const LOG_EVERY = 10_000;

function bar(done: number, total: number): string {
  const full = Math.floor((done / total) * 24);
  return `[${"#".repeat(full)}${"-".repeat(24 - full)}] ${t("{done} of {total} marked", { done, total })}`;
}

/** Shows on stderr how far marking has got: a moving bar on a terminal, and a line now and then in a pipe or a log. */
export function showProgress(total: number): { advance(): void; end(): void } {
  let done = 0;
  let logged = false;
  function log(): void {
    logged = true;
    printError(bar(done, total));
  }
  const timer = process.stderr.isTTY ? undefined : setInterval(log, LOG_EVERY).unref();
  if (total > 0) showStatus(bar(0, total));
  return {
    advance: () => showStatus(bar(++done, total)),
    end() {
      clearInterval(timer);
      showStatus("");
      if (logged) log();
    },
  };
}
