/** A shown copy of a program's value as plain JSON: for showing and storing, never for grading. */
export type Value = null | boolean | number | string | Value[] | MappingValue | Group | Opaque;

/** A dict, object or Map; with `type`, an instance of that class. */
interface MappingValue {
  entries: [Value, Value][];
  type?: string;
}

interface Group {
  set: Value[];
}

/** Anything else, in words: a function, NaN, a very big integer, a cycle, or the rest of a long list. */
interface Opaque {
  text: string;
}
