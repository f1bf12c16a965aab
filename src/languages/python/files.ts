import type { FileSystem } from "./machine.ts";

export const STANDARD_LIBRARY = {
  zip: "/lib/python314.zip",
  home: "/home/learner",
  folders: ["/lib/python3.14/site-packages", "/lib/python3.14/lib-dynload", "/home/learner", "/tmp"],
};

const DEVICES = new Set(["/dev", "/proc"]);

function empty(files: FileSystem, folder: string): void {
  for (const name of files.readdir(folder)) {
    const path = `${folder === "/" ? "" : folder}/${name}`;
    if (name === "." || name === ".." || DEVICES.has(path)) continue;
    if (files.isDir(files.lstat(path).mode)) {
      files.chmod(path, 0o777);
      empty(files, path);
      files.rmdir(path);
    } else files.unlink(path);
  }
}

/** Puts Python's in-memory files back as they were at the start. */
export function resetFiles(files: FileSystem, standardLibrary: Uint8Array): void {
  for (const stream of files.streams.slice(3)) if (stream) files.close(stream);
  files.chmod("/", 0o777);
  files.chdir("/");
  empty(files, "/");
  for (const folder of STANDARD_LIBRARY.folders) files.mkdirTree(folder);
  files.writeFile(STANDARD_LIBRARY.zip, standardLibrary);
  files.chdir(STANDARD_LIBRARY.home);
}
