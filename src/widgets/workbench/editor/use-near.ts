import type { RefObject } from "preact";
import { useEffect, useState } from "preact/hooks";

const watched = new Map<Element, (near: boolean) => void>();
/** Shared, since the browser works through every observer at every frame. */
let observers: IntersectionObserver[] | undefined;

const watch = (rootMargin: string, becomes: boolean) =>
  new IntersectionObserver(
    (entries) => {
      const latest = new Map(entries.map((entry) => [entry.target, entry.isIntersecting]));
      for (const [target, within] of latest) if (within === becomes) watched.get(target)?.(becomes);
    },
    { rootMargin },
  );

/** True from when an element is about to scroll into view until it is well out of it again. One use for each element. */
export function useNear(element: RefObject<Element | null>): boolean {
  const [near, setNear] = useState(false);
  useEffect(() => {
    const target = element.current;
    if (!target) return;
    observers ??= [watch("300px", true), watch("1200px", false)];
    watched.set(target, setNear);
    for (const observer of observers) observer.observe(target);
    return () => {
      watched.delete(target);
      for (const observer of observers ?? []) observer.unobserve(target);
    };
  }, []);
  return near;
}
