import { BlobReader, BlobWriter, type Entry, ZipReader } from "@zip.js/zip.js/lib/zip-core-custom.js";
import { InputError } from "../input-error.ts";

/** A file that is read only when asked for, so that a big class is never in memory at once. */
export interface SentFile {
  /** With `/` between folders. An empty folder ends in one. */
  path: string;
  size: number;
  open(): Promise<Blob>;
}

/** What a zip, with the zips inside it, may still unpack. */
export interface Allowance {
  entries: number;
  bytes: number;
}

export const ZIP_LIMITS: Readonly<Allowance> = { entries: 20_000, bytes: 500_000_000 };

async function list(zip: Blob, name: string, allowance: Allowance): Promise<Entry[]> {
  const tooMuch = (what: string) =>
    new InputError(`${name} holds more than ${what}, so it was not unpacked. Zip only the hand-ins.`);
  // Paths are only ever shown, never written to, so odd ones need not spoil the whole zip.
  const reader = new ZipReader(new BlobReader(zip), { useWebWorkers: false, filenameValidation: "tolerant" });
  const entries: Entry[] = [];
  let bytes = 0;
  try {
    for await (const entry of reader.getEntriesGenerator()) {
      bytes += entry.uncompressedSize;
      if (entries.push(entry) > allowance.entries) throw tooMuch("20,000 files");
      if (bytes > allowance.bytes) throw tooMuch("500 MB");
    }
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`${name} is cut off, or is not a zip. Download it again.`);
  }
  allowance.entries -= entries.length;
  allowance.bytes -= bytes;
  return entries;
}

/** The files of a zip. Its limits are checked before anything is unpacked, and each file's checksum after. */
export async function filesInZip(zip: Blob, name: string, allowance: Allowance): Promise<SentFile[]> {
  return (await list(zip, name, allowance)).map((entry) => {
    const path = entry.filename.replaceAll("\\", "/").replace(/^(\.?\/)+/, "");
    async function open(): Promise<Blob> {
      if (entry.directory) return new Blob();
      if (entry.encrypted) throw new InputError("It is locked with a password. Unzip it first.");
      return entry.getData(new BlobWriter(), { checkCrc32: true }).catch(() => {
        throw new InputError(`It is damaged inside ${name}. Download the zip again, or unzip it first.`);
      });
    }
    return { path, size: entry.uncompressedSize, open };
  });
}
