import type { Notebook, NotebookCell } from "./notebook.ts";

/** A part is written at each change, so it must stay small. */
const MOST_CELLS = 32;

/**
 * The notebook with only the cells that have changed `since`. Nothing, if those are many, or if anything has changed
 * besides them and the title.
 */
export function changedPart(since: Notebook, now: Notebook): Notebook | undefined {
  const alike =
    now.deleted === since.deleted &&
    now.language === since.language &&
    now.binned === since.binned &&
    now.cells.length === since.cells.length &&
    now.cells.every(({ id }, i) => id === since.cells[i]?.id);
  const cells = now.cells.filter((cell, i) => cell !== since.cells[i]);
  return alike && cells.length <= MOST_CELLS ? { ...now, cells, deleted: [] } : undefined;
}

/** Puts a part into the notebook that it is of. A cell that is no longer there goes at the end. */
export function withPart({ cells, deleted }: Notebook, part: Notebook): Notebook {
  const all = new Map([...cells, ...part.cells].map((cell) => [cell.id, cell]));
  return { ...part, cells: [...all.values()], deleted };
}

/** Their notebook with our changed part, where both began as `since`. Nothing, if both changed the same text. */
export function withBoth(since: Notebook, part: Notebook, theirs: Notebook): Notebook | undefined {
  let clash = false;
  function either<T>(before: T, ours: T, other: T): T {
    clash ||= ours !== before && other !== before && other !== ours;
    return ours === before ? other : ours;
  }
  const cells = [...theirs.cells];
  for (const ours of part.cells) {
    const isIt = ({ id }: NotebookCell) => id === ours.id;
    const [before, index] = [since.cells.find(isIt), cells.findIndex(isIt)];
    const other = cells[index];
    if (!before || !other) return undefined;
    cells[index] = {
      ...other,
      kind: either(before.kind, ours.kind, other.kind),
      source: either(before.source, ours.source, other.source),
      ...(ours.result !== before.result && { result: ours.result }),
    };
  }
  const title = either(since.title, part.title, theirs.title);
  return clash ? undefined : { ...theirs, title, cells };
}
