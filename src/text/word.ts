import type { Message } from "./message.ts";

/** A message's arguments, with those that are messages already worded. */
type WordArguments = Record<string, string | number | boolean>;

/** How to word each message, by its id. For the host alone: no worker imports one. */
export type WordTable = Record<string, (args: WordArguments) => string>;

const DEEPEST = 8;

function wordOrThrow({ id, args }: Message, tables: WordTable[], depth: number): string {
  const words = tables.find((table) => Object.hasOwn(table, id))?.[id];
  if (!words || depth > DEEPEST) throw new TypeError(`Cannot word ${id}`);
  const argument = (_: object, name: string) => {
    const value = args && Object.hasOwn(args, name) ? args[name] : undefined;
    if (typeof value === "object") return wordOrThrow(value, tables, depth + 1);
    if (value === undefined) throw new TypeError(`${id} lacks ${name}`);
    return value;
  };
  return words(new Proxy({}, { get: argument }));
}

/** A worker's message in the reader's language. It is not trusted: an unknown id or a missing argument gives nothing. */
export function word(message: Message | undefined, tables: WordTable[]): string | undefined {
  try {
    return message && wordOrThrow(message, tables, 0);
  } catch {
    return undefined;
  }
}

/** Whole sentences, one after another. */
export function sentences(...all: (string | false | undefined)[]): string {
  return all.filter(Boolean).join(" ");
}

/** An argument that a message counts with. A worker may have sent anything. */
export function asCount(argument: unknown): number {
  if (typeof argument !== "number") throw new TypeError("Not a number");
  return argument;
}
