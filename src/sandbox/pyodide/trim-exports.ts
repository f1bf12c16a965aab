const HEADER_BYTES = 8;
const EXPORT_SECTION = 7;

/** The unsigned LEB128 number at `start`, and where it ends. */
function readNumber(bytes: Buffer, start: number): [value: number, end: number] {
  let value = 0;
  for (let at = start; ; at++) {
    const byte = bytes.readUInt8(at);
    value += (byte & 127) * 128 ** (at - start);
    if (byte < 128) return [value, at + 1];
  }
}

const numberBytes = (value: number): number[] =>
  value < 128 ? [value] : [(value & 127) | 128, ...numberBytes(value >>> 7)];

function keptOf(section: Buffer, wanted: Set<string>): Buffer {
  const kept: Buffer[] = [];
  for (let [, at] = readNumber(section, 0); at < section.length; ) {
    // A name, one byte for its kind, and an index.
    const [length, name] = readNumber(section, at);
    const [, end] = readNumber(section, name + length + 1);
    if (wanted.has(section.toString("utf8", name, name + length))) kept.push(section.subarray(at, end));
    at = end;
  }
  return Buffer.concat([Buffer.from(numberBytes(kept.length)), ...kept]);
}

/** A WebAssembly module with only these exports. Its code and data stay as they are. */
export function trimExports(wasm: Buffer, wanted: Set<string>): Buffer<ArrayBuffer> {
  for (let at = HEADER_BYTES; ; ) {
    const [length, start] = readNumber(wasm, at + 1);
    if (wasm[at] === EXPORT_SECTION) {
      const kept = keptOf(wasm.subarray(start, start + length), wanted);
      const size = Buffer.from(numberBytes(kept.length));
      return Buffer.concat([wasm.subarray(0, at + 1), size, kept, wasm.subarray(start + length)]);
    }
    at = start + length;
  }
}
