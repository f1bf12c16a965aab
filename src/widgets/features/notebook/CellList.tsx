import { useMemo, useRef, useState } from "preact/hooks";
import { type JupyterParts, type NotebookCell, partsOf } from "../../../progress/notebook/notebook.ts";
import { memo, sameFields } from "../../page/memo.ts";
import { useNear } from "../../workbench/editor/use-near.ts";
import { blockDivider } from "./blocks.ts";
import { CellView } from "./CellView.tsx";
import type { NotebookControl } from "./use-notebook.ts";

interface Props extends Pick<NotebookControl, "session" | "perform" | "focus" | "opened"> {
  notebook: string;
  cells: NotebookCell[];
  parts: JupyterParts | undefined;
}

function Block({ cells, start, parts, focus, opened, ...shared }: Props & { start: number }) {
  const root = useRef<HTMLDivElement>(null);
  const near = useNear(root);
  return (
    <div ref={root} class={near ? "notebook-block" : "notebook-block far"} style={`--cells:${cells.length}`}>
      {cells.map((cell, index) => (
        <CellView
          key={cell.id}
          {...shared}
          cell={cell}
          number={start + index + 1}
          imported={partsOf(parts, cell.id)}
          focus={focus?.cell === cell.id ? focus : undefined}
          opened={opened.includes(cell.id)}
        />
      ))}
    </div>
  );
}

const CellBlock = memo(
  Block,
  (before, now) => sameFields(before.cells, now.cells) && sameFields(before, { ...now, cells: before.cells }),
);

/** Every cell is in the page, for search, screen readers and print. Only one that changes is drawn again. */
export function CellList({ cells, ...shared }: Props) {
  const [divide] = useState(blockDivider);
  return useMemo(() => divide(cells), [cells]).map(({ key, ...block }) => (
    <CellBlock key={key} {...shared} {...block} />
  ));
}
