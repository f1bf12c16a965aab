// Python has types that JavaScript lacks. These let a suite name them, and remember those that a program used.
import { literal, SHOWN, toValue } from "../literal.ts";

/** A float, even if it is whole. To a matcher it is equal to its number. */
export class Float extends Number {
  get [SHOWN](): number {
    return Number(this);
  }

  asymmetricMatch(other: unknown): boolean {
    return (typeof other === "number" || other instanceof Float) && Number(other) === Number(this);
  }
}

/** A call's keyword arguments. */
export class Keywords {
  readonly values: Record<string, unknown>;

  constructor(values: Record<string, unknown>) {
    this.values = values;
  }
}

/** Arrays that the suite has made to be tuples. */
export const tuples = new WeakSet<object>();

/** What a container was in a Python program: its type, and which of its items were whole floats. */
export const reportedTypes = new WeakMap<object, { type: string; floats: Set<number> }>();

/** The numbers that the present program has lately returned, and whether each was a float. */
export const returned = { language: "python", floats: new Map<number, boolean>() };

export const returnedFloat = (value: unknown): boolean => returned.floats.get(value as number) ?? false;

/** The items of a container, as the bridge lists them: for a mapping, keys and values in turn. */
export function itemsIn(container: object): unknown[] {
  if (Array.isArray(container) || container instanceof Set) return [...container];
  return (container instanceof Map ? [...container] : Object.entries(container)).flat();
}

const isContainer = (value: unknown): value is object =>
  Array.isArray(value) ||
  value instanceof Set ||
  value instanceof Map ||
  (typeof value === "object" && value !== null && reportedTypes.has(value));

export function pythonType(value: unknown, isFloat = false): string {
  if (value instanceof Float) return "float";
  if (typeof value === "number") return isFloat || !Number.isInteger(value) ? "float" : "int";
  if (typeof value !== "object" || value === null) return typeof value;
  const usual = Array.isArray(value) ? "list" : value instanceof Set ? "set" : "dict";
  return tuples.has(value) ? "tuple" : (reportedTypes.get(value)?.type ?? usual);
}

const MOST_WRITTEN = 500;

/** A value as Python would write it, if that differs from its drawn form: where it holds a tuple or a whole float. */
export function writtenInPython(root: unknown, isFloat = false): string | undefined {
  let [left, differs] = [MOST_WRITTEN, false];
  function write(value: unknown, float: boolean, depth: number): string {
    if (--left < 0 || depth > 20) return "…";
    const type = pythonType(value, float);
    if (type === "float" && Number.isInteger(Number(value))) {
      differs = true;
      return Math.abs(Number(value)) < 1e16 ? `${value}.0` : Number(value).toExponential();
    }
    if (!isContainer(value)) return literal(toValue(value), "python");
    const floats = reportedTypes.get(value)?.floats;
    const items = itemsIn(value)
      .slice(0, left + 1)
      .map((item, index) => write(item, floats?.has(index) ?? false, depth + 1));
    if (value instanceof Set) return items.length > 0 ? `{${items.join(", ")}}` : "set()";
    if (!Array.isArray(value))
      return `{${items.flatMap((item, index) => (index % 2 ? `${items[index - 1]}: ${item}` : [])).join(", ")}}`;
    if (type !== "tuple") return `[${items.join(", ")}]`;
    differs = true;
    return `(${items.join(", ")}${items.length === 1 ? "," : ""})`;
  }
  if (!holdsTypes(root, isFloat)) return undefined;
  const text = write(root, isFloat, 0);
  return differs && left >= 0 ? text : undefined;
}

/** A quick look, since a sweep asks of every argument of every call. */
function holdsTypes(root: unknown, isFloat: boolean): boolean {
  let left = MOST_WRITTEN;
  const look = (value: unknown): boolean => {
    if (typeof value !== "object" || value === null || --left < 0) return false;
    const reported = reportedTypes.get(value);
    if (value instanceof Float || tuples.has(value) || reported?.type === "tuple" || reported?.floats.size)
      return true;
    return isContainer(value) && (Array.isArray(value) ? value : itemsIn(value)).some(look);
  };
  return isFloat || look(root);
}
