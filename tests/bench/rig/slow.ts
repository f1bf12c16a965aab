const SLICE = 4;

/**
 * Slows a process group that we started by pausing it for three slices in four, until the returned function is
 * called. The browser's own CPU throttle would spare workers, which is where Boardwork does its work.
 */
export function slowDown(leader: number): () => void {
  let slice = 0;
  const signal = (name: string) => {
    try {
      process.kill(-leader, name);
    } catch {
      // The group has ended.
    }
  };
  const timer = setInterval(() => {
    if (slice % 4 < 2) signal(slice % 4 === 0 ? "SIGCONT" : "SIGSTOP");
    slice++;
  }, SLICE);
  const stop = () => {
    clearInterval(timer);
    signal("SIGCONT");
    process.off("exit", stop);
  };
  process.on("exit", stop);
  return stop;
}
