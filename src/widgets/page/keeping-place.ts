/** Makes a change that alters the height of things above, and keeps the reader at the same spot. */
export function keepingPlace(change: () => void): void {
  const blocks = document.querySelectorAll<HTMLElement>("main .prose > :not([data-only])");
  const anchor = [...blocks].find((block) => block.getBoundingClientRect().top > 0);
  const top = anchor?.getBoundingClientRect().top ?? 0;
  const scrolled = scrollY > 0;
  change();
  if (anchor && scrolled) requestAnimationFrame(() => scrollBy(0, anchor.getBoundingClientRect().top - top));
}
