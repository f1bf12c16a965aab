import { useEffect, useMemo, useState } from "preact/hooks";
import { type SentExercise, sentSchema } from "../../../classroom/formats/sent-exercise.ts";
import { sound } from "../../../classroom/gradebook-store.ts";
import { exercisesIn, OWN_EXERCISES } from "../../../classroom/own/library.ts";
import { ownIn, ownSuiteHash } from "../../../classroom/own/sent.ts";
import { rich, t } from "../../../text/translate.ts";
import { renderOwnText } from "../../page/own-text.ts";
import { siteUrl } from "../../page/site.ts";
import { supplyOwn } from "../../page/supply-own.ts";
import { useCollection } from "../../store/index.ts";
import Exercise from "../exercise/exercise.widget.tsx";
import { TeacherFeedback } from "../hand-in/TeacherFeedback.tsx";
import { useHomework } from "../hand-in/use-homework.ts";

function Shown({ sent }: { sent: SentExercise }) {
  const { id, title, prompt, hints } = sent;
  const starters = useMemo(() => {
    supplyOwn(sent);
    return Object.fromEntries(
      Object.entries(sent.starters).map(([language, source]) => [language, { source }]),
    );
  }, [sent]);
  useEffect(() => {
    document.title = title;
  }, [title]);
  return (
    <Exercise
      {...{ id, starters, suiteHash: ownSuiteHash(sent), helpers: [], hintCount: hints.length }}
      kind="write"
      label={t("From your teacher")}
      hasSolution={false}
    >
      <h1>{title}</h1>
      <div class="prose" dangerouslySetInnerHTML={{ __html: renderOwnText(prompt) }} />
    </Exercise>
  );
}

/** A teacher's own exercise, from the student's assignments, or from the teacher's list for a preview. */
export default function OwnExercise() {
  const [place, setPlace] = useState<URLSearchParams>();
  useEffect(() => setPlace(new URLSearchParams(location.search)), []);
  const [homework, library] = [useHomework(), useCollection(OWN_EXERCISES)];
  const [id, preview] = [place?.get("id") ?? "", place?.has("preview")];
  const holders = homework.list.map(({ assignment }) => assignment).filter((each) => ownIn(each, id));
  const holder = holders.find((each) => each.id === place?.get("in")) ?? holders[0];
  const sent = preview
    ? exercisesIn(library.documents).find((each) => each.sent.id === id)?.sent
    : sound(sentSchema, holder && ownIn(holder, id));

  if (sent) {
    return (
      <>
        {preview && (
          <p class="notice">
            {rich("This is what students will see. <a>Back to your exercises</a>", {
              a: (text) => <a href={siteUrl("teach/write/")}>{text}</a>,
            })}
          </p>
        )}
        <Shown key={JSON.stringify(sent)} sent={sent} />
      </>
    );
  }
  const ready = place && homework.ready && library.ready;
  return (
    <div class="stack">
      <h1>{t("Exercise")}</h1>
      <p class="empty">
        {ready
          ? rich(
              "This exercise comes with an assignment, which is not in this browser. Open your teacher's link again, or open the file under <a>Assignments</a>.",
              { a: (text) => <a href={siteUrl("assignment/")}>{text}</a> },
            )
          : t("Looking for your assignments…")}
      </p>
      {ready && <TeacherFeedback />}
    </div>
  );
}
