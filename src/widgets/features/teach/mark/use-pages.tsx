import { useLayoutEffect, useState } from "preact/hooks";
import { fitsInto } from "../../../../classroom/names.ts";
import { t } from "../../../../text/translate.ts";
import { Icon } from "../../../page/Icon.tsx";

export const STUDENTS_ON_A_PAGE = 300;
export const QUESTIONS_ON_A_PAGE = 30;

function usePrinting(): boolean {
  const [printing, setPrinting] = useState(false);
  useLayoutEffect(() => {
    const life = new AbortController();
    addEventListener("beforeprint", () => setPrinting(true), { signal: life.signal });
    addEventListener("afterprint", () => setPrinting(false), { signal: life.signal });
    return () => life.abort();
  }, []);
  return printing;
}

interface Options<T> {
  size: number;
  /** The label of the search box. */
  label: string;
  /** The names and ids by which an item is found. */
  textsOf(item: T): (string | undefined)[];
}

/** A list of more than `size` is shown a page at a time, with a search of all its pages. All pages are printed. */
export function usePages<T>(items: T[], { size, label, textsOf }: Options<T>) {
  const [search, setSearch] = useState("");
  const [wanted, setWanted] = useState(0);
  const printing = usePrinting();
  if (items.length <= size && !search) return { shown: items, pager: null };

  const found = search ? items.filter((item) => fitsInto(search, textsOf(item).join(" "))) : items;
  const last = Math.max(0, Math.ceil(found.length / size) - 1);
  const page = Math.min(wanted, last);
  const start = printing ? 0 : page * size;
  const shown = printing ? found : found.slice(start, start + size);
  const [from, to, total] = [start + 1, start + shown.length, found.length];
  const pager = (
    <fieldset class="row list-pages" aria-label={label}>
      <label class="field no-print">
        {label}
        <input
          type="search"
          maxLength={100}
          value={search}
          onInput={(event) => {
            setSearch(event.currentTarget.value);
            setWanted(0);
          }}
        />
      </label>
      <button
        type="button"
        class="button small no-print"
        aria-disabled={page === 0}
        onClick={() => setWanted(Math.max(page - 1, 0))}
      >
        <Icon name="left" /> {t("Previous page")}
      </button>
      <button
        type="button"
        class="button small no-print"
        aria-disabled={page === last}
        onClick={() => setWanted(Math.min(page + 1, last))}
      >
        {t("Next page")} <Icon name="right" />
      </button>
      <span class="help" role="status">
        {found.length === 0
          ? t("No name or id matches “{search}”.", { search })
          : search
            ? t("Showing {from, number} to {to, number} of {total, number} found for “{search}”.", {
                from,
                to,
                total,
                search,
              })
            : t("Showing {from, number} to {to, number} of {total, number}.", { from, to, total })}
      </span>
    </fieldset>
  );
  return { shown, pager };
}
