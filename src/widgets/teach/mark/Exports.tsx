import { marksCsv } from "../../../classroom/exports/csv.ts";
import { feedbackZip } from "../../../classroom/exports/feedback.ts";
import { fileStem } from "../../../classroom/file-name.ts";
import { isHandedIn, totalOf } from "../../../classroom/points.ts";
import { counted } from "../../../classroom/wording.ts";
import { Icon } from "../../page/Icon.tsx";
import { saveFile } from "../../page/save-file.ts";
import { FillLms } from "./FillLms.tsx";
import { suiteHashes } from "./schemes.ts";
import type { Desk } from "./use-gradebook.ts";

export function Exports({ desk }: { desk: Desk }) {
  const { book, students, course } = desk;
  const { assignment } = book;
  const stem = fileStem(assignment.title);
  const titles = Object.fromEntries(course.exercises.map(({ id, title }) => [id, title]));
  const unmarked = students.filter(
    ({ entry }) => isHandedIn(entry) && totalOf(assignment, entry) === undefined,
  ).length;
  return (
    <section class="stack" aria-label="Export">
      {unmarked > 0 && (
        <p class="notice warn">
          Not marked yet: {counted(unmarked, "hand-in")}. Exports leave those marks empty.
        </p>
      )}
      <FillLms desk={desk} />
      <div class="cards">
        <div class="card stack export">
          <h2>A plain spreadsheet</h2>
          <p>
            A row for each student, in the order of the table. Use it for Google Classroom, where marks are
            typed in.
          </p>
          <button
            type="button"
            class="button"
            onClick={() =>
              saveFile(`${stem}-marks.csv`, marksCsv(assignment, desk, suiteHashes(course)), "text/csv")
            }
          >
            <Icon name="download" /> Save the CSV
          </button>
        </div>
        <div class="card stack export">
          <h2>Feedback for students</h2>
          <p>
            A page each, with their marks, their failing tests and your comments. Moodle takes the zip whole,
            as “feedback files”.
          </p>
          <button
            type="button"
            class="button"
            onClick={() =>
              saveFile(`${stem}-feedback.zip`, feedbackZip(assignment, students, titles), "application/zip")
            }
          >
            <Icon name="download" /> Save the feedback zip
          </button>
        </div>
      </div>
    </section>
  );
}
