import { isRecord } from "./sound.ts";

/** The most that a backup or a notebook may weigh. */
export const FILE_BYTES = 20_000_000;

/** A backup or notebook that cannot be used. The message names the cause and the way out. */
export class FileError extends Error {
  override name = "FileError";
}

const DEEPEST = 200;

/** Browsers cannot store or write out what is nested thousands deep, though they can parse it. */
function isTooDeep(value: unknown, depth: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth > DEEPEST || Object.values(value).some((item) => isTooDeep(item, depth + 1));
}

export interface Expected {
  /** Such as "a backup". */
  kind: string;
  /** Found in the text of a real one, even when it is cut short. */
  sign: RegExp;
  wayOut: string;
  /** How many levels further down its contents will lie in a backup, which must still be readable. */
  sinksBy?: number;
}

export function parseJsonFile(text: string, name: string, expected: Expected): Record<string, unknown> {
  const { kind, sign, wayOut, sinksBy = 0 } = expected;
  // Editors and mail programs add marks at either end.
  const trimmed = text.replace(/\p{Cc}{1,64}$/u, "").trim();
  if (trimmed === "") throw new FileError(`${name} is empty. ${wayOut}`);
  let data: unknown;
  try {
    data = JSON.parse(trimmed);
  } catch {
    if (sign.test(trimmed)) throw new FileError(`${name} is cut off or damaged. Copy or download it again.`);
  }
  if (!isRecord(data)) throw new FileError(`${name} is not ${kind}. ${wayOut}`);
  if (isTooDeep(data, sinksBy)) throw new FileError(`${name} is damaged: its data is nested too deeply.`);
  return data;
}
