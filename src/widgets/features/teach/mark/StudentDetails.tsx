import type { ComponentChildren } from "preact";
import { describeTime } from "../../../../classroom/due.ts";
import { usedComments } from "../../../../classroom/feedback/comments.ts";
import { flagsOf } from "../../../../classroom/flags.ts";
import type { GradebookEntry } from "../../../../classroom/formats/gradebook.ts";
import { rich, t } from "../../../../text/translate.ts";
import { NO_TRANSLATE } from "../../../page/no-translate.ts";
import { gradebooks } from "../gradebooks.ts";
import { CommentField } from "./CommentField.tsx";
import { LessonRecords } from "./LessonRecords.tsx";
import { WhoseIsIt } from "./Questions.tsx";
import { suiteHashes } from "./schemes.ts";
import type { Desk } from "./use-gradebook.ts";

const b = (text: ComponentChildren) => <strong>{text}</strong>;

export function StudentDetails({ desk, entry, name }: { desk: Desk; entry: GradebookEntry; name: string }) {
  const { book, course } = desk;
  const { savedAt, lessonsFinished, file, uploader } = entry;
  const path = <span {...NO_TRANSLATE}>{file}</span>;
  const finished = course.lessons.filter(({ id }) => lessonsFinished?.includes(id)).map(({ title }) => title);
  return (
    <div class="stack student-details">
      {flagsOf(book.assignment, entry, suiteHashes(course), name).map(({ detail }) => (
        <p key={detail} class="notice warn">
          {detail}
        </p>
      ))}
      <CommentField
        label={t("Comment on the whole hand-in")}
        name="whole"
        comment={entry.comment}
        used={usedComments(book.entries)}
        onChange={(comment) =>
          desk.whileTyping(() => gradebooks().changeEntry(desk.id, entry.key, () => ({ comment })))
        }
      />
      <p>
        {entry.signedIn && savedAt
          ? t("Handed in {time}, by the class server's clock.", { time: describeTime(savedAt) })
          : uploader
            ? rich("<b>File:</b> {file}, uploaded by {name} ({id})", {
                b,
                file: path,
                name: <span {...NO_TRANSLATE}>{uploader.name}</span>,
                id: uploader.id,
              })
            : rich("<b>File:</b> {file}", { b, file: path })}
      </p>
      {savedAt && (
        <p>
          {entry.signedIn
            ? b(t("From the student's computer, so not verified:"))
            : rich("<b>From the student's computer, so not verified:</b> saved {time}.", {
                b,
                time: describeTime(savedAt),
              })}{" "}
          {finished.length > 0
            ? t("Lessons finished: {titles}.", { titles: finished.join(", ") })
            : t("Lessons finished: none.")}
        </p>
      )}
      <LessonRecords desk={desk} entry={entry} />
      <div class="field">
        {t("Give this hand-in to someone else, or set it aside")}
        <WhoseIsIt entry={entry} likely={[]} desk={desk} />
      </div>
    </div>
  );
}
