/**
 * Works on up to `concurrency` items at a time, and starts no more after a failure.
 * Jobs that overlap never have the same `slot`, which counts from 0. A slot that finds no item left calls `whenFree`.
 */
export async function forEachConcurrently<Item>(
  items: Item[],
  concurrency: number,
  work: (item: Item, slot: number) => Promise<unknown>,
  whenFree?: () => Promise<void>,
): Promise<void> {
  const waiting = items.values();
  let failed = false;
  async function drain(slot: number): Promise<void> {
    for (const item of waiting) {
      if (failed) return;
      await work(item, slot);
    }
    if (!failed) await whenFree?.();
  }
  try {
    await Promise.all(Array.from({ length: concurrency }, (_, slot) => drain(slot)));
  } catch (error) {
    failed = true;
    throw error;
  }
}

/** The same, giving the results in order. A failure is thrown when its turn comes. */
export async function* mapConcurrently<Item, Result>(
  items: Item[],
  concurrency: number,
  work: (item: Item, slot: number) => Promise<Result>,
): AsyncGenerator<Result> {
  const jobs = items.map((item) => ({ item, ...Promise.withResolvers<Result>() }));
  for (const { promise } of jobs) promise.catch(() => {});
  let abandoned = false;
  void forEachConcurrently(jobs, concurrency, async ({ item, resolve, reject }, slot) => {
    if (!abandoned) await work(item, slot).then(resolve, reject);
  });
  try {
    for (const { promise } of jobs) yield await promise;
  } finally {
    abandoned = true;
  }
}
