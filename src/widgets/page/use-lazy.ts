import { useEffect, useState } from "preact/hooks";

/** A module that is fetched when a component first shows. */
export function useLazy<T>(load: () => Promise<T>): { module?: T; failed?: boolean } {
  const [state, setState] = useState<{ module?: T; failed?: boolean }>({});
  useEffect(() => {
    load().then(
      (module) => setState({ module }),
      () => setState({ failed: true }),
    );
  }, []);
  return state;
}
