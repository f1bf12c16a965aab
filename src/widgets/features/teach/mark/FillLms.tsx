import { useState } from "preact/hooks";
import {
  columnFor,
  fill,
  type LmsExport,
  pairUp,
  readLmsExport,
  scaledMarks,
  wordIn,
} from "../../../../classroom/exports/lms.ts";
import { formatPoints, mostPoints, rounded } from "../../../../classroom/points.ts";
import { rich, t } from "../../../../text/translate.ts";
import { FileButton } from "../../../page/FileButton.tsx";
import { Icon } from "../../../page/Icon.tsx";
import { NO_TRANSLATE } from "../../../page/no-translate.ts";
import { saveFile } from "../../../page/save-file.ts";
import { useRefusal } from "../use-refusal.tsx";
import { Names } from "./Names.tsx";
import { PersonSelect } from "./PersonSelect.tsx";
import { SheetReading } from "./SheetReading.tsx";
import type { Desk } from "./use-gradebook.ts";
import { QUESTIONS_ON_A_PAGE, usePages } from "./use-pages.tsx";
import { type OpenSheet, openSheetFile, useSheet } from "./use-sheet.ts";

function nextStep({ lms, worksheet }: LmsExport): string {
  if (worksheet)
    return t(
      "In Moodle, open the assignment and its submissions. Choose “Upload grading worksheet”, and give it the saved file.",
    );
  if (lms === "Canvas") return t("In Canvas, open Grades, press Import and choose the saved file.");
  return lms === "Moodle"
    ? t(
        "In Moodle, open Grades, then Import. Match students by email address or ID number, and map this column.",
      )
    : t("Google Classroom imports no marks. Type them in from the saved file.");
}

function Filling({ desk, file, name }: { desk: Desk; file: LmsExport; name: string }) {
  const { assignment } = desk.book;
  const most = mostPoints(assignment);
  const [column, setColumn] = useState(columnFor(file, assignment.title));
  const [typedOutOf, setOutOf] = useState<number>();
  const [chosen, setChosen] = useState<Record<string, string>>({});
  const outOf = typedOutOf || column?.outOf || most;

  const pairs = pairUp(file, desk.students, chosen);
  const open = pairs.filter(({ person }) => person === undefined);
  const leftOut = pairs.filter(({ person }) => person === null);
  const { shown, pager } = usePages(open, {
    size: QUESTIONS_ON_A_PAGE,
    label: t("Find a name to settle"),
    textsOf: ({ student }) => [student.name, student.id],
  });

  const marks = scaledMarks(assignment, pairs, outOf);
  const { text, filled, excused, notSet, replaced } = fill(
    file,
    column ?? { title: assignment.title, outOf },
    marks,
  );
  const word = file.lms === "Moodle" && column && wordIn(file, column);
  const facts = [
    outOf === most || most === 0
      ? t("{count, plural, one {# mark will be filled in.} other {# marks will be filled in.}}", {
          count: filled,
        })
      : t(
          "{count, plural, one {# mark will be filled in, scaled from {most} to {outOf}.} other {# marks will be filled in, scaled from {most} to {outOf}.}}",
          { count: filled, most: formatPoints(most), outOf: formatPoints(outOf) },
        ),
    marks.size < file.students.length &&
      t(
        "{count, plural, one {No mark here for # student.} other {No mark here for # students.}} Their cells stay as they are, and are not set to 0.",
        { count: file.students.length - marks.size },
      ),
    column &&
      !column.outOf &&
      !typedOutOf &&
      t("The file does not say what this column is out of. If it is not {outOf}, change “Out of”.", {
        outOf: formatPoints(outOf),
      }),
    word &&
      t("This column holds words, such as “{word}”. If it is graded on a scale, it takes no numbers.", {
        word,
      }),
    excused.length > 0 && rich("Still excused: {names}.", { names: <Names names={excused} /> }),
    notSet.length > 0 && rich("Left as N/A, with no mark: {names}.", { names: <Names names={notSet} /> }),
    replaced.length > 0 &&
      rich("An earlier mark is replaced for: {names}.", { names: <Names names={replaced} /> }),
    leftOut.length > 0 &&
      rich("Left out: {names}.", { names: <Names names={leftOut.map(({ student }) => student.name)} /> }),
    file.lms === "Moodle" &&
      !file.worksheet &&
      outOf > 100 &&
      t("Moodle refuses grades above 100 unless it is set to allow them."),
  ];

  return (
    <>
      <div class="remark">
        <label class="field">
          {t("Column to fill")}
          <select
            value={column?.index ?? -1}
            onChange={(event) =>
              setColumn(file.columns.find(({ index }) => index === Number(event.currentTarget.value)))
            }
          >
            {!file.worksheet && (
              <option value={-1}>{t("A new column: {title}", { title: assignment.title })}</option>
            )}
            {file.columns.map(({ index, title }) => (
              <option key={index} value={index}>
                {title}
              </option>
            ))}
          </select>
        </label>
        <label class="field">
          {t("Out of")}
          <input
            type="number"
            min={0}
            step="any"
            placeholder={String(rounded(column?.outOf || most))}
            onInput={(event) => setOutOf(Math.max(event.currentTarget.valueAsNumber, 0))}
          />
        </label>
      </div>
      {open.length > 0 && (
        <div class="notice warn">
          <strong>
            {t("{count, plural, one {First, settle # name.} other {First, settle # names.}}", {
              count: open.length,
            })}
          </strong>{" "}
          {t("Each row of the file takes one hand-in.")}
          {pager}
          <ul class="plain-rows">
            {shown.map(({ student, likely }) => (
              <li key={student.key}>
                <span>
                  <bdi {...NO_TRANSLATE}>{student.name}</bdi> <span class="help">{student.entry?.file}</span>
                </span>
                <PersonSelect
                  label={t("Who is {name} in {lms}?", { name: student.name, lms: file.lms })}
                  likely={likely}
                  everyone={file.students}
                  onChoose={(value) => setChosen({ ...chosen, [student.key]: value })}
                >
                  <option value="">{t("Leave them out")}</option>
                </PersonSelect>
              </li>
            ))}
          </ul>
        </div>
      )}
      <ul>{facts.map((fact, place) => fact && <li key={place}>{fact}</li>)}</ul>
      <div class="row">
        <button
          type="button"
          class="button primary"
          disabled={open.length > 0}
          onClick={() => saveFile(`${name.replace(/\.\w+$/, "")}-filled.csv`, text, "text/csv")}
        >
          <Icon name="download" /> {t("Save the filled file")}
        </button>
        {Object.keys(chosen).length > 0 && (
          <button type="button" class="button quiet" onClick={() => setChosen({})}>
            {t("Settle the names again")}
          </button>
        )}
        <span class="help">{nextStep(file)}</span>
      </div>
    </>
  );
}

export function FillLms({ desk }: { desk: Desk }) {
  const { sheet, setSheet, result, fault } = useSheet(readLmsExport);
  // Answers about one reading's rows and columns mean nothing in the next.
  const [readings, setReadings] = useState(0);
  const [attempt, refusal] = useRefusal();
  function show(next: OpenSheet): void {
    setSheet(next);
    setReadings((count) => count + 1);
  }
  const open = async (file: File) => show(await openSheetFile(file));
  return (
    <div class="card stack export">
      <h2>{t("Your Canvas or Moodle gradebook")}</h2>
      <p>
        {t(
          "Export the gradebook from your LMS as a CSV file, and choose it here. One column is filled in; every other cell is kept.",
        )}
      </p>
      <div class="row">
        <FileButton
          accept=".csv,.tsv,.txt"
          class={sheet ? "" : "primary"}
          onFiles={([file]) => file && attempt(() => open(file))}
        >
          {t("Choose your export")}
        </FileButton>
        {sheet && result && (
          <span class="help">
            {sheet.name}:{" "}
            {t("{count, plural, one {# student} other {# students}}", { count: result.students.length })}
          </span>
        )}
      </div>
      {refusal}
      {sheet && (sheet.layout || sheet.doubtful) && (
        <details open={sheet.doubtful}>
          <summary>{t("The names that were read")}</summary>
          <SheetReading
            sheet={sheet}
            people={result?.students}
            onChange={(next) => show({ ...next, doubtful: sheet.doubtful })}
          />
        </details>
      )}
      {fault && (
        <p class="notice bad" role="alert">
          {fault}
        </p>
      )}
      {sheet?.doubtful && result && (
        <button type="button" class="button primary" onClick={() => setSheet({ ...sheet, doubtful: false })}>
          {t("These names are right")}
        </button>
      )}
      {sheet && result && !sheet.doubtful && (
        <Filling key={readings} desk={desk} file={result} name={sheet.name} />
      )}
    </div>
  );
}
