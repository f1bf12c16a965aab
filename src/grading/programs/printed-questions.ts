// A program may print its question and then ask without words. Taking output for a question would let a wrong answer
// pass, so only the last line before such an ask can be one, and only on the grounds below.
import { type Transcript, type Turn, tidyLines } from "./transcript.ts";

const ENDS_LIKE_ONE = /[?:>？：؟]$/;
/** In English or Spanish, whatever the page's locale, so that a mark is the same in both. */
const STARTS_LIKE_ONE =
  /^\W*(please|enter|type|input|give|choose|pick|tell|what|which|who|how|por favor|escrib[ea]|introduce|ingres[ae]|teclea|elige|escoge|dime|dame|qu[eé]|cu[aá]l(es)?|qui[eé]n|cu[aá]nt[oa]s?|c[oó]mo)(?![\p{L}\p{N}_])/iu;
const WORD = /\p{L}[\p{Ll}\p{Lo}]/u;

/** A line without what differs from one input to the next. */
const shapeOf = (line: string) =>
  line
    .trim()
    .toLowerCase()
    .replace(/-?\d+(\.\d+)?/g, "0");

export function shapesOf(outputs: string[]): Set<string> {
  return new Set(outputs.flatMap(tidyLines).map(shapeOf));
}

/** Where the last line that was printed before a wordless ask starts, and its text. */
function lastLine({ printed, question }: Turn): { start: number; line: string } | undefined {
  if (/[\p{L}\p{N}]/u.test(question)) return undefined;
  const trimmed = printed.trimEnd();
  const start = trimmed.lastIndexOf("\n") + 1;
  return trimmed === "" ? undefined : { start, line: trimmed.slice(start) };
}

/**
 * The transcript with its printed questions told apart from its output.
 * `results` holds the shapes of the lines that right programs print, where those are known. None is a question.
 */
export function withPrintedQuestions({ turns, rest }: Transcript, results?: Set<string>): Transcript {
  const alwaysSpeaks = turns.every((turn) => turn.question.trim() !== "" || lastLine(turn));
  const known = new Set<string>();

  function isQuestion(line: string, index: number): boolean {
    if (results?.has(shapeOf(line))) return false;
    if (ENDS_LIKE_ONE.test(line) || STARTS_LIKE_ONE.test(line) || known.has(shapeOf(line))) return true;
    if (!WORD.test(line)) return false;
    // Nothing has been typed yet, so this answers nothing. A sentence may still be a greeting that a test wants.
    if (index === 0) return results !== undefined || !/[.!]$/.test(line);
    const previous = turns[index - 1]?.typed?.trim().toLowerCase();
    const echoes =
      previous &&
      line
        .toLowerCase()
        .split(/[\s,.!]+/)
        .includes(previous);
    return results !== undefined && alwaysSpeaks && !echoes && !/\d[.!]?$/.test(line);
  }

  const told = turns.map((turn, index) => {
    const last = lastLine(turn);
    if (!last || !isQuestion(last.line, index)) return turn;
    known.add(shapeOf(last.line));
    const { printed, question, typed } = turn;
    return { printed: printed.slice(0, last.start), question: printed.slice(last.start) + question, typed };
  });
  return { turns: told, rest };
}
