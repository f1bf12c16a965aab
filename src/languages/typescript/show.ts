const MOST_CHARACTERS = 100_000;

/** A value as `console.log` shows it inside a list: on one line, with strings in quotes. */
export function show(root: unknown): string {
  let left = MOST_CHARACTERS;
  const path: unknown[] = [];

  function list<T>(items: Iterable<T>, write: (item: T) => string): string {
    const parts: string[] = [];
    for (const item of items) {
      if (left < 0) return [...parts, "…"].join(", ");
      left -= 3;
      parts.push(write(item));
    }
    return parts.join(", ");
  }

  const braces = (inside: string) => (inside ? `{ ${inside} }` : "{}");

  function container(value: object): string {
    if (Array.isArray(value)) return `[${list(value, walk)}]`;
    if (value instanceof Set) return `Set(${value.size}) ${braces(list(value, walk))}`;
    if (value instanceof Map) {
      return `Map(${value.size}) ${braces(list(value, ([key, item]) => `${walk(key)} => ${walk(item)}`))}`;
    }
    if (value instanceof Date || value instanceof RegExp || value instanceof Error) return String(value);
    if (value instanceof Promise) return "Promise";
    const key = (name: string) => (/^[\p{L}_$][\p{L}\d_$]*$/u.test(name) ? name : JSON.stringify(name));
    const type: unknown = Object.getPrototypeOf(value)?.constructor?.name;
    const body = braces(list(Object.entries(value), ([name, item]) => `${key(name)}: ${walk(item)}`));
    return type && type !== "Object" ? `${String(type)} ${body}` : body;
  }

  function walk(value: unknown): string {
    if (typeof value === "string") return JSON.stringify(value);
    if (typeof value === "bigint") return `${value}n`;
    if (typeof value === "function") return `[Function: ${value.name || "anonymous"}]`;
    if (typeof value !== "object" || value === null) return String(value);
    if (path.includes(value) || path.length > 30) return "[Circular]";
    path.push(value);
    const text = container(value);
    path.pop();
    return text;
  }

  return walk(root);
}
