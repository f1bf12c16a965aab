/** Works on several items at a time, and gives the results in order. No two use one lane at once. */
export async function* inLanes<Item, Result>(
  items: Item[],
  lanes: number,
  work: (item: Item, lane: number) => Promise<Result>,
): AsyncGenerator<Result> {
  const jobs = items.map((item) => ({ item, ...Promise.withResolvers<Result>() }));
  // A failure is met when its turn comes, not before.
  for (const { promise } of jobs) promise.catch(() => {});
  const waiting = [...jobs];
  const drive = async (lane: number) => {
    for (let job = waiting.shift(); job; job = waiting.shift())
      await work(job.item, lane).then(job.resolve, job.reject);
  };
  for (let lane = 0; lane < lanes; lane++) void drive(lane);
  try {
    for (const { promise } of jobs) yield await promise;
  } finally {
    waiting.length = 0;
  }
}
