/** Every test of every check starts from this, so the same code always gets the same verdict. */
export const CHECK_SEED = 1;

/** A repeatable `Math.random` (mulberry32). */
export function seededRandom(seed: number): () => number {
  let state = seed | 0;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** A copy of `Math` with another `random`. */
export function mathWith(random: () => number): Math {
  const members = Reflect.ownKeys(Math).map((key) => [key, Reflect.get(Math, key)]);
  return { ...Object.fromEntries(members), random };
}
