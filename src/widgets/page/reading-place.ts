/** The parts of a page that are the same, and in the same order, in every locale. */
function blocks(): HTMLElement[] {
  const prose = [...document.querySelectorAll<HTMLElement>("main .prose > *")].filter(
    (block) => !block.parentElement?.closest("[data-widget]"),
  );
  return [...document.querySelectorAll<HTMLElement>("main"), ...prose];
}

/** Clear of the header, which may be stuck to the top. */
const EYE_LINE = 100;

/** Where the reader is: a block's index, and how far down it as the fraction. Empty at the top of the page. */
export function readingPlace(): string {
  if (scrollY === 0) return "";
  const boxes = blocks().map((block) => block.getBoundingClientRect());
  const last = boxes.findLastIndex(({ top, height }) => height > 0 && top <= EYE_LINE);
  // Below the last paragraph, as in an exercise's editor, only the page as a whole is a guide.
  const index = (boxes[last]?.bottom ?? 0) < 0 ? 0 : last;
  const box = boxes[index];
  return box ? (index + Math.min((EYE_LINE - box.top) / box.height, 0.9999)).toFixed(4) : "";
}

/** Goes to a `readingPlace`, and stays there while widgets fill the page, until the reader does something. */
export function returnTo(place: string): void {
  const all = blocks();
  const block = all[Math.floor(Number(place))];
  if (!block) return;
  const observer = new ResizeObserver(() => {
    const { top, height } = block.getBoundingClientRect();
    scrollBy({ top: top + height * (Number(place) % 1) - EYE_LINE, behavior: "instant" });
  });
  observer.observe(all[0] ?? block);
  for (const type of ["wheel", "pointerdown", "keydown", "focusin", "hashchange"])
    addEventListener(type, () => observer.disconnect(), { once: true, passive: true });
}
