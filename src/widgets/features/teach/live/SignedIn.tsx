import { useEffect, useState } from "preact/hooks";
import { KEY_HASH } from "../../../../classroom/live/places.ts";
import { t } from "../../../../text/translate.ts";
import type { CourseIndex } from "../../../page/data.ts";
import { ask, refusalOf } from "../server/ask.ts";
import { keepTeacherKey, teacherKey } from "../server/sign-in.ts";
import { Trouble } from "../server/Trouble.tsx";
import { useAnswer } from "../server/use-answer.ts";
import { ClassChooser } from "./ClassChooser.tsx";
import { LiveClass } from "./LiveClass.tsx";
import { LiveHeading } from "./LiveHeading.tsx";
import { Opening } from "./Opening.tsx";

/** Follows the address. The link's key is taken out of it at once, since this page is often on a projector. */
function usePlace(): { place?: URLSearchParams; offered?: { key: string } } {
  const [state, setState] = useState<ReturnType<typeof usePlace>>({});
  useEffect(() => {
    const follow = () => {
      const { hash, pathname, search } = location;
      if (hash.startsWith(KEY_HASH)) {
        history.replaceState(null, "", pathname + search);
        // What cannot go in a header is no key, and would look like a server that is away.
        const key = hash.slice(KEY_HASH.length).replace(/[^!-~]/g, "") || "-";
        return setState({ place: new URLSearchParams(), offered: { key } });
      }
      // Another hash, such as the skip link's, leaves the class open.
      const place = new URLSearchParams(hash.slice(1));
      setState((old) => (old.place && hash && !hash.includes("=") ? old : { ...old, place }));
    };
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return state;
}

/** The teacher's pages, for a browser that has opened their link. */
export function SignedIn({ course }: { course: CourseIndex }) {
  const { place, offered } = usePlace();
  const [taken] = useState(() => new WeakSet<object>());
  const { answer, error, reload } = useAnswer(async () => {
    if (!place) return undefined;
    if (!offered || taken.has(offered)) return teacherKey() ? ask("classes", {}) : null;
    // A link that is cut off must not take the place of one that works.
    const reply = await ask("classes", {}, offered);
    keepTeacherKey(offered.key);
    taken.add(offered);
    return reply;
  }, [offered, Boolean(place), place?.get("class")]);
  const isRefused = ["signed-out", "not-allowed"].includes(refusalOf(error)?.refused ?? "");
  if (answer === null || isRefused) {
    return (
      <div class="stack live-narrow">
        <LiveHeading />
        <Trouble error={error} />
        <p>
          {t(
            "This page is for the teacher. Open the teacher's link that the class server printed, on this computer.",
          )}
        </p>
      </div>
    );
  }
  if (!answer || !place) return <Opening error={error} />;
  const { classes, address } = answer;
  const view = place.get("view");
  const id = place.get("class") ?? (view && classes.length === 1 ? classes[0]?.id : undefined);
  return id ? (
    <LiveClass key={id} {...{ course, id, view, address }} onRefused={reload} />
  ) : (
    <ClassChooser {...{ classes, view, error, reload }} />
  );
}
