import { crc32, deflateSync } from "node:zlib";

type Point = [number, number];

const PAPER = [250, 246, 238];

function toSegment([x, y]: Point, [ax, ay]: Point, [bx, by]: Point): number {
  const [dx, dy] = [bx - ax, by - ay];
  const along = Math.max(0, Math.min(1, ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy)));
  return Math.hypot(x - ax - along * dx, y - ay - along * dy);
}

/** How far a point of the unit square is from ink: a cross of lines, an X and an O, all inside a mask's circle. */
function toInk(point: Point): number {
  const [x, y] = point;
  return Math.min(
    toSegment(point, [0.5, 0.22], [0.5, 0.78]) - 0.012,
    toSegment(point, [0.22, 0.5], [0.78, 0.5]) - 0.012,
    toSegment(point, [0.28, 0.28], [0.41, 0.41]) - 0.024,
    toSegment(point, [0.28, 0.41], [0.41, 0.28]) - 0.024,
    Math.abs(Math.hypot(x - 0.655, y - 0.655) - 0.075) - 0.024,
  );
}

function chunk(type: string, data: Buffer): Buffer {
  const framed = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  framed.writeUInt32BE(data.length, 0);
  framed.writeUInt32BE(crc32(framed.subarray(4, -4)), framed.length - 4);
  return framed;
}

/** The app's icon as a PNG, on the course's accent (`#rrggbb`). Home screens take no SVG. */
export function iconPng(size: number, accent: string): Buffer {
  const ground = [...Buffer.from(accent.slice(1), "hex")];
  const rows = Buffer.alloc(size * (size * 3 + 1));
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++) {
      const ink = Math.max(0, Math.min(1, 0.5 - toInk([(x + 0.5) / size, (y + 0.5) / size]) * size));
      const pixel = PAPER.map((paper, i) => Math.round(paper * ink + (ground[i] ?? 0) * (1 - ink)));
      rows.set(pixel, y * (size * 3 + 1) + 1 + x * 3);
    }
  }
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 2, 0, 0, 0]);
  header.writeUInt32BE(size, 0);
  header.writeUInt32BE(size, 4);
  return Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    chunk("IHDR", header),
    chunk("IDAT", deflateSync(rows)),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}
