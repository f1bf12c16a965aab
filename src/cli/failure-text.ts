import { diffArrays } from "diff";
import { type Board, boardText, compareBoards, recogniseBoard } from "../boards/index.ts";
import type { Exercise } from "../course/course.ts";
import { conversationRows } from "../grading/programs/conversation-rows.ts";
import type { Call, Comparison, Failure, Submission } from "../grading/verdict.ts";
import { literal } from "../languages/literal.ts";
import type { ProgramError } from "../languages/program.ts";
import { hasTerminalCodes, screenText } from "../languages/screen.ts";
import type { Value } from "../languages/value.ts";
import { clipped } from "../text/clipped.ts";
import { t } from "../text/translate.ts";
import { conversationText } from "./conversation-text.ts";

/** What a failure is shown against. */
export interface Setting extends Submission {
  board?: Exercise["board"];
}

/** Lines that belong together. Paragraphs are shown with a blank line between. */
export type Paragraph = string[];

const MOST_LINES = 30;

export function indented(lines: string[], most = MOST_LINES): string[] {
  const shown = lines.slice(0, most).map((line) => `  ${clipped(line)}`);
  const count = lines.length - most;
  return count > 0
    ? [...shown, `  ${t("… and {count, plural, one {# more line} other {# more lines}}", { count })}`]
    : shown;
}

/** What a program printed, as a terminal would leave it, under a heading. Nothing if that is blank. */
export function printedText(heading: string, printed = "", most?: number): Paragraph {
  const text = screenText(printed).trimEnd();
  return text ? [heading, ...indented(text.split("\n"), most)] : [];
}

function boardOf(value: Value | undefined, { board, language }: Setting): Board | undefined {
  return value === undefined
    ? undefined
    : recogniseBoard(value, board, (cell) => literal(cell as Value, language));
}

function beside(...columns: [title: string, lines: string[]][]): Paragraph {
  const tables = columns.map(([title, lines]) => [title, ...lines.map((line) => clipped(line))]);
  const widths = tables.map((lines) => Math.max(...lines.map((line) => line.length)) + 4);
  const height = Math.max(...tables.map((lines) => lines.length));
  return Array.from({ length: height }, (_, row) =>
    tables
      .map((lines, i) => (lines[row] ?? "").padEnd(widths[i] ?? 0))
      .join("")
      .trimEnd(),
  );
}

/** Only spaces that could be missed are shown as dots: those on lines that differ. */
function lineDiff(expected: string[], actual: string[]): Paragraph {
  const visible = (line: string) => line.replaceAll(" ", "·").replaceAll("\t", "→") || t("(an empty line)");
  const changes = diffArrays(expected, actual.slice(0, expected.length + MOST_LINES * 10));
  const lines = changes.flatMap(({ added, removed, value }) => {
    if (added || removed) return value.map((line) => `${added ? "+" : "-"} ${visible(line)}`);
    const context = value.length > 7 ? [...value.slice(0, 3), "…", ...value.slice(-3)] : value;
    return context.map((line) => `  ${line}`);
  });
  const codes = actual.some(hasTerminalCodes) && !expected.some(hasTerminalCodes);
  return [
    t("- expected, + yours, · a space:"),
    ...indented(lines),
    ...(codes
      ? [
          t(
            "Your text holds codes for a terminal, such as colours. The test compares them, so leave them out.",
          ),
        ]
      : []),
  ];
}

function linesOf(value: Value | undefined): string[] | undefined {
  if (typeof value === "string") return value.split("\n");
  return Array.isArray(value) && value.every((line) => typeof line === "string") ? value : undefined;
}

interface ShownComparison {
  lines: Paragraph;
  /** Whether it draws the argument as it was before the call. */
  drawsArgument?: boolean;
}

function comparisonText(comparison: Comparison, call: Call | undefined, setting: Setting): ShownComparison {
  const { subject, expected, actual, wanted, argument = 0, allLines } = comparison;
  const isText =
    subject === "printed" ||
    (typeof actual === "string" && typeof expected === "string" && expected.includes("\n"));
  const [wantedLines, lines] = [linesOf(expected), linesOf(actual)];
  if (isText && wantedLines && lines) {
    const heading = allLines
      ? [t("The lines that were compared:")]
      : lines.length === 0
        ? [t("Nothing was printed.")]
        : [];
    return { lines: [...heading, ...lineDiff(wantedLines, lines)] };
  }
  const [wantedBoard, board] = [boardOf(expected, setting), boardOf(actual, setting)];
  if (wantedBoard && board && wantedBoard.flat === board.flat) {
    const options = { ...compareBoards(wantedBoard, board), numbers: true };
    const before = subject === "argument" ? boardOf(call?.before[argument], setting) : undefined;
    const columns: Parameters<typeof beside> = [
      [before ? t("Expected after") : t("Expected"), boardText(wantedBoard, options)],
      [before ? t("Yours after") : t("Yours"), boardText(board, options)],
    ];
    if (before) columns.unshift([t("Before"), boardText(before, { numbers: true })]);
    if (options.marks.length > 0)
      return {
        lines: [...beside(...columns), t("Squares that differ are in [brackets].")],
        drawsArgument: before !== undefined,
      };
  }
  const heading =
    subject === "argument" ? [t("Argument {position}, after the call:", { position: argument + 1 })] : [];
  const wantedLabel = t("Expected:");
  const label =
    subject === "result" ? t("Returned:") : subject === "printed" && !allLines ? t("Printed:") : t("Found:");
  const width = Math.max(wantedLabel.length, label.length);
  return {
    lines: [
      ...heading,
      `${wantedLabel.padEnd(width)} ${clipped(wanted)}`,
      `${label.padEnd(width)} ${clipped(literal(actual, setting.language))}`,
    ],
  };
}

/** A terminal cannot draw the two pictures, and the matcher's own true and false say nothing. */
function pictureText({ picture = [] }: Failure): ShownComparison {
  return {
    lines: [
      picture.length === 0
        ? t("Nothing was drawn.")
        : t("The picture is not the one that was wanted. Check it on the exercise's page to see both."),
    ],
  };
}

export function errorText(error: ProgramError, source: string): Paragraph[] {
  const { explanation, name, message, line, column, frames, fix } = error;
  const original = clipped([name, message].filter(Boolean).join(": "), 1000).split("\n");
  const code = line === undefined ? undefined : source.split("\n")[line - 1]?.replaceAll("\t", " ");
  const place: Paragraph = [];
  if (code !== undefined) {
    const inside = frames.at(-1)?.name;
    place.push(
      inside ? t("Line {line}, in {name}:", { line, name: inside }) : t("Line {line}:", { line }),
      `  ${clipped(code)}`,
    );
    const end = error.endLine === undefined || error.endLine === line ? error.endColumn : undefined;
    if (column && column < 200)
      place.push(`${" ".repeat(column + 1)}${"^".repeat(Math.min(200, Math.max(1, (end ?? 0) - column)))}`);
  }
  return [
    explanation ? [explanation] : [],
    [...place, ...original],
    fix ? [t("To mend it: {fix}", { fix: fix.label })] : [],
  ];
}

export function failureText(failure: Failure, setting: Setting): Paragraph[] {
  const { calls, comparison, error, run } = failure;
  const rows = conversationRows(failure);
  const call = calls.at(-1);
  const compared = failure.wantedPicture
    ? pictureText(failure)
    : comparison && !rows
      ? comparisonText(comparison, call, setting)
      : undefined;
  const given = (call?.before ?? []).flatMap((value, i) => {
    const board = boardOf(value, setting);
    return board && !(compared?.drawsArgument && i === (comparison?.argument ?? 0))
      ? [[t("Argument {position}:", { position: i + 1 }), ...indented(boardText(board, { numbers: true }))]]
      : [];
  });
  const allLines = comparison?.allLines?.map((line) => line || t("(an empty line)"));
  return [
    call ? [t("Call: {call}", { call: clipped(call.text) })] : [],
    ...given,
    ...(run ? conversationText(run, rows) : []),
    comparison?.note ? [comparison.note] : [],
    allLines
      ? [
          t("It printed {count, plural, one {# line} other {# lines}}:", { count: allLines.length }),
          ...indented(allLines),
        ]
      : [],
    compared?.lines ?? [],
    ...(error ? errorText(error, setting.source) : []),
    comparison?.subject === "printed" ? [] : printedText(t("It printed:"), call?.printed, 10),
    printedText(t("It wrote this to standard error, which is not compared:"), (call ?? run)?.stderr, 10),
  ];
}
