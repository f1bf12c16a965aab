import type { Presence } from "../../../classroom/live/routes.ts";
import { failedInARow } from "../../../classroom/live/stuck.ts";
import { CLASS_STATE } from "../../../progress/keys.ts";
import { type Finding, onFinding } from "../../page/findings.ts";
import { currentLanguage } from "../../page/language.ts";
import type { Store } from "../../store/store.ts";
import type { Connection } from "./connection.ts";
import { placeOf } from "./places.ts";

/** The latest finding and the id of its check, so that it outlasts a reload. */
const FINDING = `${CLASS_STATE}finding`;
/** The server holds presence in memory, and another tab or computer may have spoken since. */
const REPEAT_AFTER = 20_000;

const exerciseOf = (target: EventTarget | null) =>
  target instanceof Element ? target.closest<HTMLElement>("[data-exercise]")?.dataset.exercise : undefined;

/** Until the student touches one: the page's only exercise, or the one that they were failing a moment ago. */
function likelyExercise({ work }: Store): string | undefined {
  const shown = [...document.querySelectorAll("[data-exercise]")].flatMap((each) => exerciseOf(each) ?? []);
  if (shown.length === 1 && !placeOf().startsWith("lessons/")) return shown[0];
  const failedAt = (id: string) => failedInARow(work, id, Date.now()).at(-1)?.at ?? 0;
  return shown.filter(failedAt).sort((a, b) => failedAt(b) - failedAt(a))[0];
}

function presenceNow({ work }: Store, exercise?: string): { presence: Presence; since?: number } {
  const page = placeOf();
  if (!exercise) return { presence: { page } };
  const failed = failedInARow(work, exercise, Date.now());
  const found = work.settingAt(FINDING) as (Finding & { check: string }) | undefined;
  const diagnosis =
    found && found.check === failed.at(-1)?.id ? { id: found.id, title: found.title } : undefined;
  const presence = { page, exercise, language: currentLanguage(), failedChecks: failed.length, diagnosis };
  return { presence, since: failed[0]?.at };
}

/** Tells the teacher where this student is and how it is going, from the tab that is in sight. */
export function reportPresence(store: Store, connection: Connection): void {
  const { signal } = connection;
  let touched = exerciseOf(document.activeElement);
  let last = { text: "", at: 0 };
  let busy = false;

  async function report(): Promise<void> {
    if (connection.trouble) last.text = "";
    if (busy || document.hidden || signal.aborted || connection.trouble) return;
    const { presence, since } = presenceNow(store, touched ?? likelyExercise(store));
    const text = JSON.stringify([presence, since]);
    if (text === last.text && Date.now() - last.at < REPEAT_AFTER) return;
    last = { text, at: Date.now() };
    busy = true;
    const stuck = since === undefined ? {} : { stuckFor: Math.max(Date.now() - since, 0) };
    await connection.ask("presence", { ...presence, ...stuck }).catch(() => {});
    busy = false;
    void report();
  }

  function follow({ target }: Event): void {
    touched = exerciseOf(target) ?? touched;
    void report();
  }
  function reclaim(): void {
    last.text = "";
    void report();
  }
  // Safari gives a button no focus.
  for (const event of ["focusin", "click", "change"]) document.addEventListener(event, follow, { signal });
  document.addEventListener("visibilitychange", reclaim, { signal });
  addEventListener("focus", reclaim, { signal });
  onFinding(({ exercise, id, title }) => {
    const check = failedInARow(store.work, exercise, Date.now()).at(-1)?.id;
    if (check)
      store.work.setAt(FINDING, { exercise, check, id: id.slice(0, 300), title: title.slice(0, 1000) });
  }, signal);
  connection.subscribe(() => void report());
  void report();
}
