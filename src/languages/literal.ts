import { clipped } from "../text/clipped.ts";
import type { Language } from "./language.ts";
import type { Value } from "./value.ts";

/** A stand-in for one of a program's objects offers its shown value under this key. */
export const SHOWN = Symbol("show");

const MOST_ITEMS = 5_000;
/** For each item that a shown value may hold: the characters of its longest string, and of all its text. */
const LONGEST_SHARE = 2;
const TEXT_SHARE = 20;
const DEEPEST = 30;

export const isTypedArray = (value: object): value is Uint8Array =>
  ArrayBuffer.isView(value) && !(value instanceof DataView);

const targets = new WeakMap<object, object>();

/** A `Proxy` whose shown values show its target, so that no trap runs. */
export const SeeThroughProxy = new Proxy(Proxy, {
  construct(_, [target, handler]) {
    const proxy = new Proxy(target, handler);
    targets.set(proxy, targets.get(target) ?? target);
    return proxy;
  },
});

/** The start of a list, found without running any method that a subclass may have replaced. */
export function firstItems(list: ArrayLike<unknown>, most: number): unknown[] {
  const target = (targets.get(list) ?? list) as ArrayLike<unknown>;
  const items: unknown[] = [];
  for (let index = 0; index < target.length && index < most; index++) items.push(target[index]);
  return items;
}

/** An object's entries, without running its getters: looking must not change a program. */
function* fieldsOf(value: object): Generator<[string, unknown]> {
  for (const key of Object.keys(value)) {
    const field = Object.getOwnPropertyDescriptor(value, key);
    if (field && "value" in field) yield [key, field.value];
  }
}

/** A shown copy of any JavaScript value. Big and deep values are cut short. */
export function toValue(root: unknown, mostItems = MOST_ITEMS): Value {
  let left = mostItems;
  let characters = mostItems * TEXT_SHARE;
  const path: unknown[] = [];

  function words(value: unknown): string {
    const text = clipped(String(value), mostItems * LONGEST_SHARE);
    characters -= text.length;
    return text;
  }

  function each<T, U>(items: Iterable<T>, show: (item: T) => U, rest: U): U[] {
    const shown: U[] = [];
    for (const item of items) {
      if (left-- <= 0 || characters < 0) return [...shown, rest];
      shown.push(show(item));
    }
    return shown;
  }

  function container(value: object): Value {
    const more = { text: "…" };
    const pair = ([key, item]: [unknown, unknown]): [Value, Value] => [walk(key), walk(item)];
    if (Array.isArray(value) || isTypedArray(value))
      return each<unknown, Value>(firstItems(value, Math.max(left, 0) + 1), walk, more);
    if (SHOWN in value) return value[SHOWN] as Value;
    if (value instanceof Set)
      return { set: each<unknown, Value>(Set.prototype.values.call(value), walk, more) };
    if (value instanceof Map) return { entries: each(Map.prototype.entries.call(value), pair, [more, more]) };
    for (const kind of [Date, RegExp, Error, String])
      if (value instanceof kind) return { text: words(kind.prototype.toString.call(value)) };
    if (value instanceof Promise) return { text: "a promise" };
    const entries = each(fieldsOf(value), pair, [more, more]);
    const type: unknown = Object.getPrototypeOf(value)?.constructor?.name;
    return typeof type === "string" && type !== "Object" && type !== ""
      ? { entries, type: words(type) }
      : { entries };
  }

  function walk(value: unknown): Value {
    if (typeof value === "string") return words(value);
    if (typeof value === "boolean") return value;
    if (typeof value === "number") return Number.isFinite(value) ? value + 0 : { text: String(value) };
    if (value === null || value === undefined) return null;
    if (typeof value === "function") return { text: `function ${words(value.name)}`.trim() };
    if (typeof value !== "object") return { text: words(value) };
    if (path.length >= DEEPEST || path.includes(value)) return { text: "…" };
    path.push(value);
    const shown = container(targets.get(value) ?? value);
    path.pop();
    return shown;
  }

  return walk(root);
}

/** A shown value as ordinary arrays and objects. What was only words becomes `undefined`. */
export function toPlain(value: Value): unknown {
  if (value === null || typeof value !== "object") return value;
  if (Array.isArray(value)) return value.map(toPlain);
  if ("set" in value) return new Set(value.set.map(toPlain));
  if ("text" in value) return undefined;
  const entries = value.entries.map(([key, item]) => [toPlain(key), toPlain(item)] as const);
  return entries.every(([key]) => typeof key === "string") ? Object.fromEntries(entries) : new Map(entries);
}

/** A value as the language would write it, on one line. */
export function literal(value: Value, language: Language): string {
  const python = language === "python";
  const write = (item: Value) => literal(item, language);
  if (value === null) return python ? "None" : "null";
  if (typeof value === "boolean") return python ? (value ? "True" : "False") : String(value);
  if (typeof value !== "object") return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(write).join(", ")}]`;
  if ("text" in value) return value.text;
  if ("set" in value) {
    const items = value.set.map(write).join(", ");
    return python ? (items ? `{${items}}` : "set()") : `new Set([${items}])`;
  }
  const { entries, type } = value;
  if (python) {
    if (type) return `${type}(${entries.map(([key, item]) => `${key}=${write(item)}`).join(", ")})`;
    // Only a tuple can have been a key.
    const key = (item: Value) => (Array.isArray(item) ? `(${write(item).slice(1, -1)})` : write(item));
    return `{${entries.map(([name, item]) => `${key(name)}: ${write(item)}`).join(", ")}}`;
  }
  if (entries.some(([key]) => typeof key !== "string")) return `new Map(${write(entries)})`;
  const key = (name: Value) => (/^[a-z_$][\w$]*$/i.test(String(name)) ? name : write(name));
  const body = entries.map(([name, item]) => `${key(name)}: ${write(item)}`).join(", ");
  return `${type ? `${type} ` : ""}${body ? `{ ${body} }` : "{}"}`;
}
