/** Runs tasks one after another. */
export function queue(): <T>(task: () => Promise<T>) => Promise<T> {
  let last: Promise<unknown> = Promise.resolve();
  return (task) => {
    const result = last.then(task);
    last = result.catch(() => {});
    return result;
  };
}

/** Lets tasks run side by side, but gives one that asks for it the cores to itself. */
export class Cores {
  readonly #running = new Set<Promise<unknown>>();
  #quiet: Promise<unknown> = Promise.resolve();

  use<T>(alone: boolean, task: () => Promise<T>): Promise<T> {
    const result = Promise.all([this.#quiet, ...(alone ? this.#running : [])]).then(task);
    const over: Promise<unknown> = result.catch(() => {}).then(() => this.#running.delete(over));
    this.#running.add(over);
    if (alone) this.#quiet = over;
    return result;
  }
}
