import { isTurtles, type Shape, type TurtleShape } from "./shapes.ts";

/** Takes away a turtle's marks, or only those with these ids. Without a turtle, all that turtles have drawn. */
interface Wipe {
  kind: "wipe";
  time: number;
  turtle?: number;
  ids?: number[];
}

export type Change = Shape | Wipe;

function wipe(picture: Shape[], { time, turtle, ids }: Wipe): Shape[] {
  const chosen = ids && new Set(ids);
  return picture.flatMap((shape) => {
    if (!isTurtles(shape) || shape.wiped !== undefined) return [shape];
    const hit =
      turtle === undefined ||
      (shape.turtle === turtle && shape.kind !== "pose" && (chosen?.has(shape.id) ?? true));
    if (!hit) return [shape];
    // What took time to draw is still part of the animation.
    return shape.end > shape.start ? [{ ...shape, wiped: time }] : [];
  });
}

/** The place of an earlier pose or background that would never be seen. */
function replaced(picture: Shape[], next: TurtleShape): number {
  if ((next.kind !== "pose" && next.kind !== "background") || next.end > next.start) return -1;
  for (let index = picture.length - 1; index >= 0; index--) {
    const shape = picture[index] as Shape;
    if (!isTurtles(shape)) continue;
    if (shape.start < next.start) break;
    if (shape.kind === next.kind && shape.turtle === next.turtle) return index;
  }
  return -1;
}

/** The picture after a change. The guest and the host both keep theirs with this. It may change the list given. */
export function changed(picture: Shape[], change: Change): Shape[] {
  if (change.kind === "wipe") return wipe(picture, change);
  const old = isTurtles(change) ? replaced(picture, change) : -1;
  if (old >= 0) picture.splice(old, 1);
  const place =
    change.kind === "fill"
      ? picture.findLastIndex(
          (shape) => !isTurtles(shape) || (shape.kind === "fill" ? shape.under : shape.id) <= change.under,
        ) + 1
      : picture.length;
  picture.splice(place, 0, change);
  return picture;
}
