import { useEffect, useState } from "preact/hooks";

/** The form has an address of its own, so that Back leaves it, and Forward or a reload finds it again. */
export function useFormId(): [id: string | undefined, show: (id?: string) => void] {
  const [id, setId] = useState<string>();
  useEffect(() => {
    // Another hash, such as the skip link's, leaves the form open.
    const follow = () =>
      setId(
        (old) => new URLSearchParams(location.hash.slice(1)).get("form") ?? (location.hash ? old : undefined),
      );
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  function show(next?: string): void {
    if (next) location.hash = `form=${encodeURIComponent(next)}`;
    else {
      history.replaceState(null, "", location.href.split("#")[0]);
      // The form's buttons are at its foot, and the list that takes its place is at the page's top.
      scrollTo({ top: 0, behavior: "instant" });
    }
    setId(next);
  }
  return [id, show];
}
