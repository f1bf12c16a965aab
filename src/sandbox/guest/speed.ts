/** What one round below takes, in milliseconds, on the slowest device that the limits are meant for. */
const EXPECTED = 3;
const MOST = 6;

/** How many times slower this device is than the limits assume. Never below 1. */
export function measureSlowness(): number {
  let best = Number.POSITIVE_INFINITY;
  for (let round = 0; round < 4 && best > EXPECTED; round++) {
    const start = performance.now();
    const seen = new Set<string>();
    for (let index = 0; index < 10_000; index++) seen.add([index % 97, index % 89].join());
    best = Math.min(best, performance.now() - start);
  }
  return Math.min(MOST, Math.max(1, best / EXPECTED));
}
