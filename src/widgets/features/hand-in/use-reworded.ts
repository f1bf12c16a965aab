import { useEffect, useState } from "preact/hooks";
import type { ExerciseWords } from "../../../classroom/feedback/sentences.ts";
import type { ExerciseFeedback, Feedback } from "../../../classroom/formats/feedback.ts";
import { locale } from "../../../text/locale.ts";
import { type ExerciseData, loadData } from "../../page/data.ts";
import { currentLanguage } from "../../page/language.ts";

async function wordsOf({ id, own, work }: ExerciseFeedback): Promise<ExerciseWords | undefined> {
  // The course may no longer have it.
  const data = own ? undefined : await loadData<ExerciseData>(`exercise/${id}`).catch(() => undefined);
  const language = work?.language ?? currentLanguage();
  return (
    data && {
      title: data.title,
      phrases: data.spec.phrases,
      items: new Map(data.checklist.map((item) => [item.id, item.text[language]])),
    }
  );
}

/** Feedback that was made in another locale is shown as it came, until it has been worded in this one. */
export function useReworded(feedback: Feedback): Feedback {
  const key = JSON.stringify(feedback);
  const [made, setMade] = useState<{ key: string; feedback: Feedback }>();
  useEffect(() => {
    if ((feedback.said?.locale ?? locale()) === locale()) return;
    import("../../../classroom/feedback/reword.ts")
      .then(({ reword }) => reword(feedback, wordsOf))
      .then(
        (feedback) => setMade({ key, feedback }),
        () => {},
      );
  }, [key]);
  return made?.key === key ? made.feedback : feedback;
}
