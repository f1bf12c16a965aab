import { clipped } from "../../text/clipped.ts";
import { say } from "../../text/message.ts";
import { ended } from "../interpreter.ts";
import { whyOf } from "../own-errors.ts";
import type { Frame, ProgramError } from "../program.ts";
import { withTypingFault } from "../typing.ts";
import { CELL_SUFFIX } from "./cell.ts";
import { explainError } from "./explain-error.ts";
import { explainSyntax } from "./explain-syntax.ts";
import { FILE_PREFIX, type File, type Scope } from "./scope.ts";
import { show } from "./show.ts";
import { BadSyntax } from "./syntax.ts";

const LONGEST_MESSAGE = 2000;

// `at name (file:3:5)` in Chromium and Node; `name@file:3:5` in Firefox and Safari.
const FRAME = new RegExp(
  `^\\s*(?:at )?(?:async )?(?:new )?(.*?)[ (@]*${FILE_PREFIX}(\\d+):(\\d+):\\d+\\)?$`,
  "gm",
);

const RENAMED = new RegExp(`\\${CELL_SUFFIX}\\d*`);

/** The learner's frames in a stack trace, outermost first, and the file of the innermost. */
export function framesOf(
  stack: unknown,
  files: File[],
): Pick<ProgramError, "frames" | "line" | "cell"> & { file?: File } {
  const found = [...String(stack).matchAll(FRAME)].flatMap(([, label = "", index, line]) => {
    const file = files[Number(index)];
    // The last line of a file closes the wrapper, and is ours.
    if (!file || Number(line) > file.source.split("\n").length) return [];
    const name = clipped(label, 200)
      .replace(RENAMED, "")
      .replace(/^Object\.| \[as .*|[/<].*|^eval$/g, "");
    const frame: Frame = { name, line: Number(line), ...(file.cell ? { cell: file.cell } : {}) };
    return [{ frame, file }];
  });
  const [inner] = found;
  const frames = found
    .slice(0, 20)
    .map(({ frame }) => frame)
    .reverse();
  return inner
    ? {
        frames,
        line: inner.frame.line,
        ...(inner.file.cell ? { cell: inner.file.cell } : {}),
        file: inner.file,
      }
    : { frames };
}

export function describeSyntax(error: BadSyntax, source: string, cell?: string): ProgramError {
  const { message, line, column } = error;
  const place = { line, ...(column ? { column } : {}), ...(cell ? { cell } : {}) };
  const plain: ProgramError = { ending: "raised", name: "SyntaxError", message, frames: [], ...place };
  return withTypingFault({ ...plain, ...explainSyntax(plain, source, error.why) }, "typescript", source);
}

/** An engine's message quotes the compiled code. This puts the learner's own words back. */
function asWritten(message: string, file: File | undefined, line: number | undefined): string {
  return message
    .replaceAll("__this", "this")
    .replace(/__at\(\.\.\.\)(?=(?:\.([\w$]+))?)/g, (_, member?: string) => {
      const lookups = file?.lookups.filter((each) => each.line === line && each.member === member) ?? [];
      const [only = "the item", ...others] = new Set(lookups.map(({ list, index }) => `${list}[${index}]`));
      return others.length > 0 ? "the item" : only;
    });
}

/** Anything thrown, as plain data with only the learner's frames. */
export function describeThrown(thrown: unknown, scope: Scope): ProgramError {
  if (!(thrown instanceof Error)) {
    return {
      ending: "raised",
      name: "Error",
      message: typeof thrown === "string" ? clipped(thrown, LONGEST_MESSAGE) : show(thrown, LONGEST_MESSAGE),
      frames: [],
      why: say("typescript.threw-non-error"),
    };
  }
  const { file, ...where } = framesOf(thrown.stack, scope.files);
  const message = asWritten(clipped(String(thrown.message), LONGEST_MESSAGE), file, where.line);
  const name = clipped(String(thrown.name), 200);
  if (/^(Maximum call stack|too much recursion)/.test(message)) {
    const culprit = where.frames.find((frame) => frame.name)?.name;
    const error = { ...ended("recursion", "typescript", where), name, message };
    return culprit ? { ...error, why: say("typescript.recursion", { name: culprit }) } : error;
  }
  if (
    /^(Invalid string length|allocation size overflow|out of memory|Array buffer allocation)/i.test(message)
  ) {
    return { ...ended("memory", "typescript", where), name, message };
  }
  const error: ProgramError = { ending: "raised", name, message, ...where };
  const why = whyOf(thrown);
  if (why) return { ...error, why };
  const miss = scope.miss?.line === where.line ? scope.miss : undefined;
  return thrown instanceof BadSyntax || !file
    ? error
    : { ...error, ...explainError(error, file.source, Object.keys(scope.names), miss) };
}
