import { camelTwin } from "../language.ts";

export type Names = Record<string, unknown>;
export type Callable = (...args: unknown[]) => unknown;

/** A variable whose declaration has not run yet cannot be read, and is left out. */
function isReady(space: Names, key: string): boolean {
  try {
    Reflect.get(space, key);
    return key in space;
  } catch {
    return false;
  }
}

/**
 * Each module has its own variable for a helper's declared global, under each of its two spellings.
 * This makes them act as one, even when the learner or a helper rebinds it.
 */
export class SharedGlobals {
  readonly #learners: Names;
  readonly #globals = new Map<string, { value: unknown; spaces: Names[] }>();

  constructor(learners: Names) {
    this.#learners = learners;
  }

  /** A helper's module, which sees the globals so far and may declare more. */
  join(space: Names, declared: Names): void {
    for (const { spaces } of this.#globals.values()) spaces.push(space);
    for (const [name, value] of Object.entries(declared)) {
      if (typeof value !== "function") this.#globals.set(name, { value, spaces: [space] });
    }
  }

  /** Spreads a new value from the variable that was rebound to all the others. The learner's wins. */
  agree(): void {
    for (const [name, global] of this.#globals) {
      const variables = [...global.spaces, this.#learners]
        .flatMap((space) => [name, camelTwin(name)].map((key) => ({ space, key })))
        .filter(({ space, key }) => isReady(space, key));
      const values = variables.map(({ space, key }) => space[key]);
      global.value = values.findLast((value) => value !== global.value) ?? global.value;
      for (const { space, key } of variables) if (space[key] !== global.value) space[key] = global.value;
    }
  }

  /** A helper function that agrees before and after each call. Anything else is given back as it is. */
  wrap(helper: unknown): unknown {
    if (this.#globals.size === 0 || typeof helper !== "function" || String(helper).startsWith("class"))
      return helper;
    const wrapped = (...args: unknown[]) => {
      this.agree();
      try {
        return helper(...args);
      } finally {
        this.agree();
      }
    };
    return Object.defineProperty(wrapped, "name", { value: helper.name });
  }
}
