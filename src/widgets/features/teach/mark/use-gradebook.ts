import { useEffect, useMemo, useState } from "preact/hooks";
import type { Gradebook } from "../../../../classroom/formats/gradebook.ts";
import { type Class, classOf } from "../../../../classroom/students.ts";
import type { CourseIndex } from "../../../page/data.ts";
import { withOwn } from "../../../page/own-exercises.ts";
import { pageStore } from "../../../store/index.ts";
import { gradebooks } from "../gradebooks.ts";
import { Marker } from "./marker.ts";

/** What every part of the marking page is given. */
export interface Desk extends Class {
  id: string;
  book: Gradebook;
  course: CourseIndex;
  marker: Marker;
  titleOf(exercise: string): string;
  /** Saves a keystroke in a comment, which its field shows already. The desk has it once the teacher does anything else. */
  whileTyping(write: () => void): void;
  /** Brings the desk up to date with such keystrokes. A click or a move of the focus does so by itself. */
  catchUp(): void;
}

/** While marking, a big table is drawn this often at most. */
const REDRAW_EVERY = 400;

export function useGradebook(id: string, course: CourseIndex): Desk | "loading" | "unknown" {
  const [loaded, setLoaded] = useState<{ book?: Gradebook }>();
  const { marker, refresh, whileTyping, catchUp } = useMemo(() => {
    let [planned, typing, behind] = [false, false, false];
    const draw = () => {
      [planned, behind] = [false, false];
      setLoaded({ book: gradebooks().gradebookOf(id) });
    };
    const whileTyping = (write: () => void) => {
      [typing, behind] = [true, true];
      try {
        write();
      } finally {
        typing = false;
      }
    };
    const catchUp = () => behind && draw();
    const refresh = () => {
      if (typing) return;
      if (!planned) setTimeout(draw, marker.activity?.done ? REDRAW_EVERY : 0);
      planned = true;
    };
    const marker: Marker = new Marker(id, course, refresh);
    return { marker, refresh, whileTyping, catchUp };
  }, [id]);

  useEffect(() => {
    const stop = () => marker.stop();
    const subscribed = gradebooks()
      .loadGradebook(id)
      .then(() => {
        refresh();
        return pageStore().subscribe(refresh);
      });
    const life = new AbortController();
    const { signal } = life;
    addEventListener("pagehide", stop, { signal });
    for (const event of ["focusout", "click"]) addEventListener(event, catchUp, { signal, capture: true });
    return () => {
      stop();
      life.abort();
      void subscribed.then((unsubscribe) => unsubscribe());
    };
  }, [id]);

  const assignment = loaded?.book?.assignment;
  const known = useMemo(() => {
    const whole = withOwn(course, assignment ?? {});
    const titleOf = (exercise: string) =>
      whole.exercises.find((each) => each.id === exercise)?.title ?? exercise;
    return { course: whole, titleOf };
  }, [assignment]);

  return useMemo(() => {
    if (!loaded?.book) return loaded ? "unknown" : "loading";
    return { id, book: loaded.book, ...known, marker, whileTyping, catchUp, ...classOf(loaded.book) };
  }, [loaded]);
}
