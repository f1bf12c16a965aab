import { clipped } from "../../text/clipped.ts";
import { isTypedArray } from "../literal.ts";

const MOST_CHARACTERS = 100_000;
const DEEPEST = 100;

/** A value as `console.log` shows it inside a list: on one line, with strings in quotes. `…` marks a cut. */
export function show(root: unknown, mostCharacters = MOST_CHARACTERS): string {
  let left = mostCharacters;
  const path: unknown[] = [];

  function spend(text: string): string {
    left -= text.length;
    return text;
  }

  function list<T>(items: Iterable<T>, write: (item: T) => string): string {
    const parts: string[] = [];
    for (const item of items) {
      if (left < 0) return [...parts, "…"].join(", ");
      left -= 2;
      parts.push(write(item));
    }
    return parts.join(", ");
  }

  const braces = (inside: string) => (inside ? `{ ${inside} }` : "{}");
  const words = (value: unknown) => spend(clipped(String(value), mostCharacters));

  /** As in Node, a getter is named and not run. */
  function field(owner: object, name: string): string {
    const { value, get, set } = Object.getOwnPropertyDescriptor(owner, name) ?? {};
    const key = name.length < left && /^[\p{L}_$][\p{L}\d_$]*$/u.test(name) ? words(name) : walk(name);
    const accessors = [get && "Getter", set && "Setter"].filter(Boolean).join("/");
    return `${key}: ${accessors ? `[${accessors}]` : walk(value)}`;
  }

  function container(value: object): string {
    if (Array.isArray(value)) return `[${list(value, walk)}]`;
    if (value instanceof Set) return `Set(${value.size}) ${braces(list(value, walk))}`;
    if (value instanceof Map) {
      return `Map(${value.size}) ${braces(list(value, ([key, item]) => `${walk(key)} => ${walk(item)}`))}`;
    }
    if (value instanceof Date || value instanceof RegExp || value instanceof Error) return words(value);
    if (value instanceof Promise) return "Promise";
    if (value instanceof String) return `[String: ${walk(String(value))}]`;
    const type: unknown = Object.getPrototypeOf(value)?.constructor?.name;
    const label = type && type !== "Object" ? words(type) : "";
    if (isTypedArray(value)) return `${label}(${value.length}) [${list(value, walk)}]`;
    const body = braces(list(Object.keys(value), (name) => field(value, name)));
    return label ? `${label} ${body}` : body;
  }

  function walk(value: unknown): string {
    if (typeof value === "string") return spend(JSON.stringify(clipped(value, mostCharacters)));
    if (typeof value === "bigint") return `${words(value)}n`;
    if (typeof value === "function") return `[Function: ${words(value.name || "anonymous")}]`;
    if (typeof value !== "object" || value === null) return words(value);
    if (path.includes(value)) return "[Circular]";
    if (path.length >= DEEPEST) return "…";
    path.push(value);
    const text = container(value);
    path.pop();
    return text;
  }

  return clipped(walk(root), mostCharacters);
}
