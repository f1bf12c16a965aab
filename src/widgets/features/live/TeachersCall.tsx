import { useEffect, useRef, useState } from "preact/hooks";
import { CLASS_STATE } from "../../../progress/keys.ts";
import { t } from "../../../text/translate.ts";
import { siteUrl } from "../../page/site.ts";
import { pageStore, useWork } from "../../store/index.ts";
import type { Connection } from "./connection.ts";
import { Notice } from "./Notice.tsx";
import { placeOf } from "./places.ts";

/** The last call that this computer answered. `from` is the page that it left, until the student has been told. */
const ANSWERED = `${CLASS_STATE}call`;
type Answered = { id: string; from?: string };

/** An older call was for an earlier part of the lesson. */
const RECENT = 2 * 60_000;
/** Someone who is typing is left to finish. */
const PAUSE = 4000;

const answer = (answered: Answered) => pageStore().work.setAt(ANSWERED, answered);

/** Gives whether leaving the page now would interrupt the student, or lose what is not saved as it is typed. */
function useIsBusy(): () => boolean {
  const seen = useRef({ keyAt: 0, fields: new Set<HTMLInputElement | HTMLTextAreaElement>() }).current;
  useEffect(() => {
    const control = new AbortController();
    const note = ({ type, target }: Event) => {
      seen.keyAt = Date.now();
      const field =
        target instanceof HTMLTextAreaElement || target instanceof HTMLInputElement ? target : undefined;
      if (type === "input" && field?.type.startsWith("text") && !field.closest(".code-sheet"))
        seen.fields.add(field);
    };
    for (const type of ["keydown", "input"])
      addEventListener(type, note, { capture: true, signal: control.signal });
    return () => control.abort();
  }, []);
  return () =>
    document.hidden ||
    Date.now() - seen.keyAt < PAUSE ||
    pageStore().atRisk ||
    document.querySelector("dialog[open]") !== null ||
    [...seen.fields].some((field) => field.isConnected && field.value && !field.disabled && !field.readOnly);
}

/** Takes the student to the page that the teacher sent the class to. */
export function TeachersCall({ connection }: { connection: Connection }) {
  const answered = useWork((work) => work.settingAt(ANSWERED) as Answered | undefined);
  const [leaving, setLeaving] = useState(false);
  const isBusy = useIsBusy();
  const latest = connection.state?.goTo;
  const call =
    latest && latest.id !== answered?.id && connection.serverTime - latest.at < RECENT ? latest : undefined;

  async function go({ id, page }: { id: string; page: string }): Promise<void> {
    const target = new URL(siteUrl(page), location.href);
    const isHere = placeOf() === placeOf(target);
    setLeaving(!isHere);
    answer({ id, ...(!isHere && { from: placeOf() }) });
    await pageStore().saved();
    if (!isHere) location.assign(target);
    else if (target.hash) location.hash = target.hash;
    // The Back button can bring this page back as it is.
    addEventListener("pageshow", () => setLeaving(false), { once: true });
  }
  useEffect(() => {
    if (!call) return;
    const follow = () => isBusy() || go(call);
    const timer = setInterval(follow, 500);
    void follow();
    return () => clearInterval(timer);
  }, [call?.id]);

  if (call)
    return (
      <Notice text={t("Your teacher is sending the class to another page. Your code here is kept.")}>
        <button type="button" class="button primary small" onClick={() => go(call)}>
          {t("Go now")}
        </button>
        <button type="button" class="button quiet small" onClick={() => answer({ id: call.id })}>
          {t("Stay here")}
        </button>
      </Notice>
    );
  const arrived = latest && placeOf(new URL(siteUrl(latest.page), location.href)) === placeOf();
  if (leaving || !arrived || !answered?.from || connection.serverTime - latest.at > 2 * RECENT) return null;
  const dismiss = () => answer({ id: answered.id });
  return (
    <Notice text={t("Your teacher sent the class to this page.")}>
      <button type="button" class="button primary small" onClick={dismiss}>
        {t("OK")}
      </button>
      <a class="button quiet small" href={siteUrl(answered.from)} onClick={dismiss}>
        {t("Back to where I was")}
      </a>
    </Notice>
  );
}
