import { useEffect, useState } from "preact/hooks";
import { NOTEBOOKS } from "../../../progress/notebook/notebook.ts";
import { useCollection } from "../../store/index.ts";
import { currentNotebook } from "./library.ts";
import { type LessonName, NotebookList } from "./NotebookList.tsx";
import { NotebookView } from "./NotebookView.tsx";
import "./notebook.css";
import { t } from "../../../text/translate.ts";

/** The open notebook is in the address, so that reload and the back button work. */
function useOpenId(): string | undefined {
  const [id, setId] = useState<string>();
  useEffect(() => {
    const read = () => {
      const wanted = new URLSearchParams(location.hash.slice(1)).get("open");
      // Any other hash is a link within the page.
      if (wanted !== null || location.hash.length <= 1) setId(wanted || undefined);
    };
    read();
    addEventListener("hashchange", read);
    return () => removeEventListener("hashchange", read);
  }, []);
  return id;
}

export default function Notebooks({ lessons }: { lessons: LessonName[] }) {
  const notebooks = useCollection<unknown>(NOTEBOOKS);
  const id = useOpenId();
  const found = notebooks.documents.find((one) => one.id === id);
  const current = found && currentNotebook(found.id);
  const notebook = current?.binned ? undefined : current;
  return (
    <div class="notebooks">
      {id && notebooks.ready && !notebook && (
        <p class="notice warn">
          {t("That notebook is in the bin, or belongs to another profile or browser.")}
        </p>
      )}
      {found && notebook ? (
        <NotebookView key={id} id={found.id} notebook={notebook} others={found.others} />
      ) : (
        <NotebookList notebooks={notebooks} lessons={lessons} />
      )}
    </div>
  );
}
