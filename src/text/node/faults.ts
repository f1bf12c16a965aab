import { type MessageFormatElement, parse, TYPE } from "@formatjs/icu-messageformat-parser";
import { messageOf } from "../input-error.ts";
import { catalogueKey } from "../locale.ts";
import type { MessageCall } from "./calls.ts";

function namesIn(elements: MessageFormatElement[]): string[] {
  return elements.flatMap((element) => {
    if (element.type === TYPE.literal || element.type === TYPE.pound) return [];
    if (element.type === TYPE.tag) return [element.value, ...namesIn(element.children)];
    const branches = "options" in element ? Object.values(element.options) : [];
    return [element.value, ...branches.flatMap(({ value }) => namesIn(value))];
  });
}

const listed = (names: string[]) => `{${[...new Set(names)].sort().join(", ")}}`;

/** What is wrong with `text` as a message for this call, if anything. */
export function mismatch(
  text: string,
  { callee, names }: Pick<MessageCall, "callee" | "names">,
): string | undefined {
  try {
    const used = listed(namesIn(parse(text, { ignoreTag: callee === "t" })));
    const passed = listed(names ?? []);
    return used === passed ? undefined : `uses ${used}, but is passed ${passed}`;
  } catch (error) {
    return `is not valid ICU (${messageOf(error)})`;
  }
}

function faultOf(call: MessageCall): string | undefined {
  if (!call.english) return "is not one string literal";
  if (call.context === null) return "has a context that is not a string literal";
  if (call.names === null) return "has arguments that are not written out in an object literal";
  if (call.atTopLevel) return "is worded when its module loads, before the locale is set";
  return mismatch(call.english, call);
}

/** A line for each call that cannot be extracted, translated or formatted. */
export function callFaults(calls: MessageCall[]): string[] {
  return calls.flatMap((call) => {
    const fault = faultOf(call);
    return fault ? `${call.file}:${call.line}: the message ${fault}` : [];
  });
}

/** A line for each entry that a catalogue lacks, does not need, or translates with other arguments. */
export function catalogueFaults(entries: Map<string, string>, calls: MessageCall[]): string[] {
  const keyOf = ({ english = "", context }: MessageCall) => catalogueKey(english, context ?? undefined);
  const needed = new Map(calls.map((call) => [keyOf(call), call]));
  const faults = [...needed].flatMap(([key, call]) => {
    const text = entries.get(key);
    const fault = text ? mismatch(text, call) : "is missing";
    return fault ? `${JSON.stringify(key)} ${fault}` : [];
  });
  const unused = [...entries.keys()].filter((key) => !needed.has(key));
  return [...faults, ...unused.map((key) => `${JSON.stringify(key)} is unused`)];
}
