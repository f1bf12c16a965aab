import type { Launch } from "../../../../classroom/scorm/launch.ts";
import { packagedPaths, scormPackage } from "../../../../classroom/scorm/package.ts";
import { page, rootUrl } from "../../../page/site.ts";
import { fetchFiles, zipFiles } from "../../offline/course-zip.ts";
import { fetchList } from "../../offline/download.ts";

/** Makes a package from this site's own files. */
export async function scormZip(launch: Launch, onProgress: (share: number) => void): Promise<Blob> {
  const root = rootUrl();
  const list = await fetchList(root);
  const wanted = new Set(packagedPaths(list.files.map(({ path }) => path)));
  const files = list.files.filter(({ path }) => wanted.has(path));
  const site = await fetchFiles(root, { ...list, files }, (share) => onProgress(share / 2));
  return zipFiles(scormPackage(site, { ...launch, localeFolder: page().localeFolder }), (share) =>
    onProgress((1 + share) / 2),
  );
}
