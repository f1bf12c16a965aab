/** What one round takes, in milliseconds, on the slowest device that the limits are meant for. */
const EXPECTED = 3;
const MOST = 6;
/** Long enough, in milliseconds, for other programs to have taken their turns on the core. */
const WATCHED = 100;

function timeRound(): number {
  const start = performance.now();
  const seen = new Set<string>();
  for (let index = 0; index < 10_000; index++) seen.add([index % 97, index % 89].join());
  return performance.now() - start;
}

const slownessAt = (round: number) => Math.min(MOST, Math.max(1, round / EXPECTED));

/** How many times slower this device is, at its best, than the limits assume. Never below 1. */
export function measureSlowness(): number {
  let best = Number.POSITIVE_INFINITY;
  for (let round = 0; round < 4 && best > EXPECTED; round++) best = Math.min(best, timeRound());
  return slownessAt(best);
}

/** The same just now, with whatever else the device is busy with. */
export function measurePace(): number {
  const start = performance.now();
  let rounds = 0;
  for (; performance.now() - start < WATCHED || rounds === 0; rounds++) timeRound();
  return slownessAt((performance.now() - start) / rounds);
}
