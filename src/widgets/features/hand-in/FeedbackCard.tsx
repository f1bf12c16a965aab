import { codeHash, isAboutOlderCode } from "../../../classroom/feedback/older.ts";
import { describeMark } from "../../../classroom/feedback/text.ts";
import type { ExerciseFeedback, Feedback } from "../../../classroom/formats/feedback.ts";
import { ownPage } from "../../../classroom/own/sent.ts";
import { LANGUAGE_NAMES } from "../../../languages/language.ts";
import { rich, t } from "../../../text/translate.ts";
import { setLanguage } from "../../page/language.ts";
import { NO_TRANSLATE } from "../../page/no-translate.ts";
import { settings, siteUrl } from "../../page/site.ts";
import { useWork } from "../../store/index.ts";
import { StaticCode } from "../../workbench/editor/StaticCode.tsx";
import { Words } from "../../workbench/output/Words.tsx";
import type { Beside } from "./beside.ts";
import { Comments } from "./Comments.tsx";
import { useReworded } from "./use-reworded.ts";

const pageOf = ({ id, own }: ExerciseFeedback) =>
  siteUrl(own ? ownPage(id) : `exercises/${encodeURIComponent(id)}/`);

/** The code that was marked, where the editor has other code. It is offered only to an editor with no work in it. */
function HandedIn({ work, beside }: { work: NonNullable<ExerciseFeedback["work"]>; beside: Beside }) {
  const { language, source, hash } = work;
  const owner = { exercise: beside.exercise };
  const untouched = useWork((saved, ready) => ready && saved.source(owner, language) === undefined);
  const here = language === beside.language;
  if (here && hash === codeHash(beside.source)) return null;
  return (
    <>
      {source !== undefined && (
        <details>
          <summary>{t("The code that you handed in")}</summary>
          <StaticCode language={language} source={source} numbered />
        </details>
      )}
      {!here && settings().languages.includes(language) && (
        <button type="button" class="button small" onClick={() => setLanguage(language)}>
          {t("Switch to {language}", { language: LANGUAGE_NAMES[language] })}
        </button>
      )}
      {here && untouched && source !== undefined && (
        <button
          type="button"
          class="button small"
          onClick={() =>
            beside.replace({ source, reason: "restore", words: t("This is the code that you handed in.") })
          }
        >
          {t("Start from the code that I handed in")}
        </button>
      )}
    </>
  );
}

function OnExercise({ feedback, beside }: { feedback: ExerciseFeedback; beside?: Beside }) {
  const { title, comment, lines, ticks, notes, work } = feedback;
  const heading = t("{title}: {mark}", { title, mark: describeMark(feedback) });
  return (
    <>
      <strong>{beside ? heading : <a href={pageOf(feedback)}>{heading}</a>}</strong>
      <Comments comment={comment} lines={lines} />
      {beside && isAboutOlderCode(feedback, beside) && (
        <p class="help older-code">
          {t(
            "The line comments are about older code, not the code in your editor, so the line numbers may not match.",
          )}
        </p>
      )}
      {ticks && (
        <ul>
          {ticks.map((tick) => (
            <li key={tick}>
              <Words text={tick} />
            </li>
          ))}
        </ul>
      )}
      {!work && <p class="help">{t("No code was handed in for this exercise.")}</p>}
      {notes.length > 0 && (
        <details open={!comment && lines.length === 0}>
          <summary>{t("What the tests said")}</summary>
          <ul>
            {notes.map((note) => (
              <li key={note}>
                <Words text={note} />
              </li>
            ))}
          </ul>
        </details>
      )}
      {beside && work && <HandedIn work={work} beside={beside} />}
    </>
  );
}

interface Props {
  feedback: Feedback;
  beside?: Beside;
  onPutAway: () => void;
}

/** The teacher's words come first. Beside an editor, the other exercises are only linked. */
export function FeedbackCard({ feedback: sent, beside, onPutAway }: Props) {
  const feedback = useReworded(sent);
  const { assignment, student, comment, exercises } = feedback;
  const shown = exercises.filter(({ id }) => !beside || id === beside.exercise);
  const others = exercises.filter((each) => !shown.includes(each));
  return (
    <section class="teacher-feedback" aria-label={t("{title}: feedback", { title: assignment.title })}>
      <p class="eyebrow">{t("From your teacher")}</p>
      <Comments comment={comment} />
      <p>
        {rich("{title}, for {student}: <b>{mark}</b>", {
          title: assignment.title,
          student: <bdi {...NO_TRANSLATE}>{student}</bdi>,
          mark: describeMark(feedback),
          b: (text) => <strong>{text}</strong>,
        })}
      </p>
      {feedback.lessons && <p>{feedback.lessons}</p>}
      {shown.map((each) => (
        <OnExercise key={each.id} feedback={each} beside={beside} />
      ))}
      {others.length > 0 && (
        <ul class="other-marks">
          {others.map((each) => (
            <li key={each.id}>
              <a href={pageOf(each)}>
                {each.comment || each.lines.length > 0
                  ? t("{title}: {mark}, with a comment", { title: each.title, mark: describeMark(each) })
                  : t("{title}: {mark}", { title: each.title, mark: describeMark(each) })}
              </a>
            </li>
          ))}
        </ul>
      )}
      <button type="button" class="button small quiet" onClick={onPutAway}>
        {t("Put this feedback away")}
      </button>
    </section>
  );
}
