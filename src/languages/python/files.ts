import type { Folder } from "../data-files.ts";

/** The part of Emscripten's file system that we use. */
export interface FileSystem {
  streams: (object | null)[];
  mkdirTree(path: string): void;
  writeFile(path: string, data: string | Uint8Array): void;
  readFile(path: string): Uint8Array;
  isFile(mode: number): boolean;
  readdir(path: string): string[];
  lstat(path: string): { mode: number };
  isDir(mode: number): boolean;
  chmod(path: string, mode: number): void;
  unlink(path: string): void;
  rmdir(path: string): void;
  chdir(path: string): void;
  close(stream: object): void;
}

export const STANDARD_LIBRARY = {
  zip: "/lib/python314.zip",
  home: "/home/learner",
  folders: ["/lib/python3.14/site-packages", "/lib/python3.14/lib-dynload", "/home/learner", "/tmp"],
};

const DEVICES = new Set(["/dev", "/proc"]);

function pathsIn(files: FileSystem, folder: string): string[] {
  return files
    .readdir(folder)
    .filter((name) => name !== "." && name !== "..")
    .map((name) => `${folder === "/" ? "" : folder}/${name}`)
    .filter((path) => !DEVICES.has(path));
}

const isFolder = (files: FileSystem, path: string) => files.isDir(files.lstat(path).mode);

function empty(files: FileSystem, folder: string): void {
  for (const path of pathsIn(files, folder)) {
    if (isFolder(files, path)) {
      files.chmod(path, 0o777);
      empty(files, path);
      files.rmdir(path);
    } else files.unlink(path);
  }
}

/** Whether a program has made a file, or holds one open. */
export function hasOwnFiles(files: FileSystem): boolean {
  const holdsAny = (path: string): boolean =>
    isFolder(files, path) ? pathsIn(files, path).some(holdsAny) : path !== STANDARD_LIBRARY.zip;
  try {
    return (
      files.streams.slice(3).some(Boolean) ||
      pathsIn(files, STANDARD_LIBRARY.home).length > 0 ||
      holdsAny("/")
    );
  } catch {
    return true; // It has locked a folder.
  }
}

/** Puts Python's in-memory files back as they were at the start. The library's zip is empty until it is opened. */
export function resetFiles(files: FileSystem): void {
  for (const stream of files.streams.slice(3)) if (stream) files.close(stream);
  files.chmod("/", 0o777);
  files.chdir("/");
  empty(files, "/");
  for (const folder of STANDARD_LIBRARY.folders) files.mkdirTree(folder);
  files.writeFile(STANDARD_LIBRARY.zip, "");
  files.chdir(STANDARD_LIBRARY.home);
}

/** The program's own folder. It may have locked or replaced any part, which then counts as not there. */
export function homeFolder(files: FileSystem, hooks: { beforeRead(): void; beforeWrite(): void }): Folder {
  const { home } = STANDARD_LIBRARY;
  function attempt<T>(action: () => T): T | undefined {
    try {
      return action();
    } catch {
      return undefined;
    }
  }
  const isFile = (path: string) => attempt(() => files.isFile(files.lstat(path).mode));
  const below = (path: string): string[] =>
    isFile(path)
      ? [path]
      : (attempt(() => (isFolder(files, path) ? pathsIn(files, path).flatMap(below) : [])) ?? []);
  return {
    names: () =>
      below(home)
        .map((path) => path.slice(home.length + 1))
        .sort(),
    read(name) {
      hooks.beforeRead();
      return isFile(`${home}/${name}`) ? attempt(() => files.readFile(`${home}/${name}`)) : undefined;
    },
    write(name, bytes) {
      hooks.beforeWrite();
      attempt(() => {
        files.mkdirTree(`${home}/${name}`.replace(/\/[^/]*$/, ""));
        files.writeFile(`${home}/${name}`, bytes);
      });
    },
    remove: (name) => attempt(() => files.unlink(`${home}/${name}`)),
  };
}
