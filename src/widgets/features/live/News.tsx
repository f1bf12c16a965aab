import { useEffect, useState } from "preact/hooks";
import type { StudentState } from "../../../classroom/live/replies.ts";
import { markSeen, unseenArrivals } from "../../../classroom/live/set-work.ts";
import { t } from "../../../text/translate.ts";
import { siteUrl } from "../../page/site.ts";
import { pageStore, useWork } from "../../store/index.ts";
import type { Connection } from "./connection.ts";
import { Notice } from "./Notice.tsx";
import { placeOf } from "./places.ts";
import { TeachersComment } from "./TeachersComment.tsx";

/** Comments, until the student says that they have read them. */
export function UnreadComments({ connection, state }: { connection: Connection; state: StudentState }) {
  const [readUpTo, setReadUpTo] = useState(0);
  const unread = state.comments.filter(({ read }) => !read);
  const owed = !connection.trouble && unread.some(({ id }) => id <= readUpTo);
  useEffect(() => {
    if (owed) connection.ask("readComments", { upTo: readUpTo }).catch(() => {});
  }, [owed, readUpTo]);
  const shown = unread.filter(({ id }) => id > readUpTo);
  if (shown.length === 0) return null;
  return (
    <Notice text={shown.map((comment) => <TeachersComment key={comment.id} comment={comment} />)}>
      <button
        type="button"
        class="button primary small"
        onClick={() => setReadUpTo(Math.max(...shown.map(({ id }) => id)))}
      >
        {t("Got it")}
      </button>
    </Notice>
  );
}

/** New assignments and feedback. The assignments' page shows both, so being there counts as seeing them. */
export function Arrivals({ state }: { state: StudentState }) {
  const arrivals = useWork((work) => unseenArrivals(work, state));
  const isThere = placeOf().startsWith("assignment/index.html") && !document.hidden;
  const see = () => {
    for (const arrival of arrivals) markSeen(pageStore().work, arrival);
  };
  useEffect(() => {
    if (isThere) see();
  });
  if (isThere || arrivals.length === 0) return null;
  return (
    <Notice
      text={arrivals.map(({ kind, id, title }) => (
        <p key={kind + id}>
          {kind === "feedback"
            ? t("Your teacher has returned “{title}”.", { title })
            : t("Your teacher has set “{title}”.", { title })}
        </p>
      ))}
    >
      <a class="button primary small" href={siteUrl("assignment/")}>
        {t("Open my assignments")}
      </a>
      <button type="button" class="button quiet small" onClick={see}>
        {t("Later")}
      </button>
    </Notice>
  );
}
