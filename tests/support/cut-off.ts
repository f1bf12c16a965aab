import type { Page } from "playwright-core";

/**
 * What a reader cannot get to at the page's present width: words, controls and pictures past the edge of the screen, or
 * of a box that clips them. Code and tables may scroll in a box of their own; the page and a dialog may not.
 */
export function cutOff(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const name = (element: Element) =>
      `${[element.localName, ...element.classList].join(".")} "${element.textContent.trim().slice(0, 30)}"`;
    const wholes = [document.documentElement, ...document.querySelectorAll("dialog[open]")];
    const faults = wholes
      .filter((whole) => whole.scrollWidth > whole.clientWidth)
      .map((whole) => `${name(whole)} scrolls sideways`);

    function isCut(element: Element, { left, right }: DOMRect): boolean {
      for (let box: Element | null = element; box; box = box.parentElement) {
        const { overflowX } = getComputedStyle(box);
        if (!wholes.includes(box) && /auto|scroll/.test(overflowX)) return false;
        if (!wholes.includes(box) && overflowX === "visible") continue;
        const edges = box.getBoundingClientRect();
        // A box of one pixel is hidden on purpose, for screen readers.
        if (edges.width <= 1) return false;
        if (left < edges.left - 1 || right > edges.right + 1) return true;
      }
      return false;
    }

    const range = document.createRange();
    for (const element of document.body.querySelectorAll("*:not(svg *, .monaco-editor *, .skip-link)")) {
      if (!element.checkVisibility({ visibilityProperty: true })) continue;
      const boxes = [...element.childNodes]
        .filter((node) => node instanceof Text && node.data.trim())
        .map((text) => {
          range.selectNode(text);
          return range.getBoundingClientRect();
        });
      if (element.matches("button, input, select, img, svg[role=img]"))
        boxes.push(element.getBoundingClientRect());
      if (boxes.some((box) => box.width > 0 && isCut(element, box)))
        faults.push(`${name(element)} is cut off`);
    }
    return faults;
  });
}
