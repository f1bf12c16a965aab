import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Dialog } from "../../page/Dialog.tsx";
import { loadData } from "../../page/data.ts";
import { Icon } from "../../page/Icon.tsx";
import { currentLanguage } from "../../page/language.ts";
import { siteUrl } from "../../page/site.ts";
import type { Found, Passage } from "./find.ts";
import "./search.css";
import { t } from "../../../text/translate.ts";

type Finder = (query: string) => Found[];

async function loadFinder(): Promise<Finder> {
  const [{ createFinder }, passages] = await Promise.all([
    import("./find.ts"),
    loadData<Passage[]>(`search/${currentLanguage()}`),
  ]);
  return createFinder(passages);
}

function describe(query: string, found: Found[]): string {
  if (!query.trim()) return t("Look for an idea, a word of code or an exercise.");
  if (found.length === 0) return t("Nothing matches “{query}”. Try another word for it.", { query });
  return t("{count, plural, one {# place} other {# places}}", { count: found.length }, "search results");
}

function Panel({ onLeave }: { onLeave: () => void }) {
  const [query, setQuery] = useState("");
  const [{ find, trouble }, setLoaded] = useState<{ find?: Finder; trouble?: string }>({});
  const panel = useRef<HTMLDivElement>(null);
  const found = find?.(query) ?? [];

  useEffect(() => {
    loadFinder().then(
      (find) => setLoaded({ find }),
      (error: Error) => setLoaded({ trouble: error.message }),
    );
  }, []);

  function onKeyDown(event: KeyboardEvent): void {
    // While an input method is choosing a word, these keys are its own.
    if (event.isComposing) return;
    const stops = [...(panel.current?.querySelectorAll<HTMLElement>("input, a") ?? [])];
    const at = stops.indexOf(event.target as HTMLElement);
    if (event.key === "ArrowDown") stops[at + 1]?.focus();
    else if (event.key === "ArrowUp") stops[at - 1]?.focus();
    else if (event.key === "Enter" && at === 0) stops[1]?.click();
    else if (event.key === "Escape") onLeave();
    else return;
    event.preventDefault();
  }

  return (
    <div ref={panel}>
      <input
        type="search"
        aria-label={t("Search the course")}
        spellcheck={false}
        onInput={(event) => setQuery(event.currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      <p class="help" role="status">
        {trouble ?? (find ? describe(query, found) : t("Getting the index…"))}
      </p>
      <ul>
        {found.map(({ path, title, within, excerpt }) => (
          <li key={path}>
            <a href={siteUrl(path)} onClick={onLeave} onKeyDown={onKeyDown}>
              <strong>{title}</strong> <span class="eyebrow">{within}</span>
              <span class="search-excerpt">
                {excerpt.map((piece, index) => (index % 2 ? <mark key={index}>{piece}</mark> : piece))}
              </span>
            </a>
          </li>
        ))}
      </ul>
    </div>
  );
}

export default function Search() {
  const [open, setOpen] = useState(false);
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      if (event.key !== "k" || !(event.ctrlKey || event.metaKey) || event.defaultPrevented) return;
      event.preventDefault();
      setOpen(true);
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);
  return (
    <>
      <button
        type="button"
        class="button quiet search-button"
        title={t("Search (Ctrl+K)")}
        onClick={() => setOpen(true)}
      >
        <Icon name="search" /> <span>{t("Search")}</span>
      </button>
      <Dialog open={open} title={t("Search")} class="search" onClose={() => setOpen(false)}>
        <Panel onLeave={() => setOpen(false)} />
      </Dialog>
    </>
  );
}
