import { ended } from "../interpreter.ts";
import type { Frame, ProgramError } from "../program.ts";
import { withTypingFault } from "../typing.ts";
import { CELL_SUFFIX } from "./compile.ts";
import { explainError } from "./explain-error.ts";
import { explainSyntax } from "./explain-syntax.ts";
import { FILE_PREFIX, type File, type Scope } from "./scope.ts";
import { show } from "./show.ts";
import { BadSyntax } from "./syntax.ts";

// `at name (file:3:5)` in Chromium and Node; `name@file:3:5` in Firefox and Safari.
const FRAME = new RegExp(
  `^\\s*(?:at )?(?:async )?(?:new )?(.*?)[ (@]*${FILE_PREFIX}(\\d+):(\\d+):\\d+\\)?$`,
  "gm",
);

/** The learner's frames in a stack trace, outermost first, and the file of the innermost. */
export function framesOf(
  stack: unknown,
  files: File[],
): Pick<ProgramError, "frames" | "line" | "cell"> & { file?: File } {
  const found = [...String(stack).matchAll(FRAME)].flatMap(([, label = "", index, line]) => {
    const file = files[Number(index)];
    // The last line of a file closes the wrapper, and is ours.
    if (!file || Number(line) > file.source.split("\n").length) return [];
    const name = label.replace(CELL_SUFFIX, "").replace(/^Object\.| \[as .*|[/<].*|^eval$/g, "");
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
  return withTypingFault({ ...plain, ...explainSyntax(plain, source) }, "typescript", source);
}

/** Anything thrown, as plain data with only the learner's frames. */
export function describeThrown(thrown: unknown, scope: Scope): ProgramError {
  if (!(thrown instanceof Error)) {
    const explanation = 'Your code threw something that is not an `Error`. Write `throw new Error("…")`.';
    return {
      ending: "raised",
      name: "Error",
      message: typeof thrown === "string" ? thrown : show(thrown),
      frames: [],
      explanation,
    };
  }
  const { file, ...where } = framesOf(thrown.stack, scope.files);
  const lookup = file?.lookups.find(({ line }) => line === where.line);
  const message = String(thrown.message)
    .slice(0, 2000)
    .replaceAll("__at(...)", lookup ? `${lookup.list}[${lookup.index}]` : "the item");
  const name = String(thrown.name);
  if (/^(Maximum call stack|too much recursion)/.test(message)) {
    const culprit = where.frames.find((frame) => frame.name)?.name;
    const error = { ...ended("recursion", "typescript", where), name, message };
    return culprit
      ? { ...error, explanation: error.explanation?.replace("A function", () => `\`${culprit}\``) }
      : error;
  }
  if (
    /^(Invalid string length|allocation size overflow|out of memory|Array buffer allocation)/i.test(message)
  ) {
    return { ...ended("memory", "typescript", where), name, message };
  }
  const error: ProgramError = { ending: "raised", name, message, ...where };
  const miss = scope.miss?.line === where.line ? scope.miss : undefined;
  return thrown instanceof BadSyntax || !file
    ? error
    : { ...error, ...explainError(error, file.source, Object.keys(scope.names), miss) };
}
