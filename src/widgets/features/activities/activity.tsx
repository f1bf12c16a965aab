import type { ComponentChildren } from "preact";
import type { Origin } from "../../../course/course.ts";
import type { Language } from "../../../languages/language.ts";
import { keys } from "../../../progress/keys.ts";
import { t } from "../../../text/translate.ts";
import { Icon } from "../../page/Icon.tsx";
import { pageStore, useWork } from "../../store/index.ts";
import "./activities.css";

export interface ActivityProps {
  /** Absent outside a lesson, where nothing is recorded. */
  lesson?: string;
  id: string;
  /** If it was moved here: what its work is saved under. */
  origin?: Origin;
}

/** With a language, the answer is that language's own. Done in one is done in both. */
export function useActivity(activity: ActivityProps, language?: Language) {
  const { lesson, id } = activity.origin ?? activity;
  const saved = useWork((work) => work.activity(lesson ?? "", id, language));
  const pick = useWork((work) => work.settingAt(keys.pick(lesson ?? "", id)));
  const record = (done: boolean, answer: string, pick?: string) =>
    lesson && pageStore().work.recordActivity(lesson, id, { done, answer, language, pick });
  const recordTry = (right: boolean) => lesson && pageStore().work.recordTry(lesson, id, right);
  return { ...saved, pick, record, recordTry };
}

/** Sits on the frame's corner, so it moves nothing when it appears. */
export function DoneStamp({ done }: { done: boolean }) {
  return done ? (
    <span class="badge good activity-done">
      <Icon name="check" /> {t("Done", {}, "an activity")}
    </span>
  ) : null;
}

interface ReplyProps {
  /** Nothing is shown until there is one. */
  heading?: string;
  right?: boolean;
  children?: ComponentChildren;
}

export function Reply({ heading, right, children }: ReplyProps) {
  return (
    <div role="status">
      {heading && (
        <div class={`notice activity-reply ${right ? "good" : "warn"}`}>
          <strong>
            <Icon name={right ? "check" : "bulb"} /> {heading}
          </strong>{" "}
          {children}
        </div>
      )}
    </div>
  );
}
