import { strFromU8, strToU8 } from "fflate";
import { InputError } from "../../text/input-error.ts";
import { t } from "../../text/translate.ts";
import type { Assignment } from "../formats/assignment.ts";
import { withoutLiveClass } from "../live/mark-page.ts";
import { FRAME_PREFIX, LAUNCH_DATA, LAUNCH_PAGE, type Launch } from "./launch.ts";
import { scormManifest } from "./manifest.ts";

type Files = Map<string, Uint8Array>;

/** What leads to a page that a package lacks, says that work stays on this computer, or would take work out of the LMS's sight. */
const HIDDEN = [
  ".not-in-lms",
  ':is(.site-header,.site-footer) a:is([href$="teach/index.html"],[href$="#offline"])',
  ".site-footer>p",
  ".save-my-work>p:first-child",
];

/** Those of a site's files that go in a package. The teachers' pages, in every locale, hold the answer keys. */
export function packagedPaths(paths: string[]): string[] {
  return paths.filter((path) => !/^([a-z]{2,3}(-\w+)*\/)?teach\//.test(path));
}

const atTopOfHead = (page: string, html: string) =>
  page.replace(/<meta charset=[^>]*>/, (charset) => charset + html);

/** A page saves to the store that its frame is named after. Outside that frame nothing would reach the LMS, so it leaves. */
function framed(page: string, launchUrl: string): string {
  const script =
    `if(name.startsWith("${FRAME_PREFIX}"))document.documentElement.dataset.course=name.slice(${FRAME_PREFIX.length});` +
    `else location.replace("${launchUrl}")`;
  return atTopOfHead(page, `<script>${script}</script><style>${HIDDEN}{display:none!important}</style>`);
}

function launching(page: string, launch: Launch): string {
  const json = JSON.stringify(launch).replaceAll("<", "\\u003c");
  // The same host may have the whole course too, whose changes of profile would reload this page.
  const apart = '<script>document.documentElement.dataset.course+=":lms"</script>';
  return atTopOfHead(page, `<script type="application/json" id="${LAUNCH_DATA}">${json}</script>${apart}`);
}

const EXERCISE_DATA = /^(\(self\.boardworkData\?\?=\{\}\)\["(?:[^"]*\/)?exercise\/([^"/]+)"\]=JSON\.parse\()/;

/** An exercise's data script, less the hints and the solutions that the assignment turns off. */
function obeying({ exercises, hints, solutions }: Assignment, bytes: Uint8Array): Uint8Array {
  const [, start, id] = EXERCISE_DATA.exec(strFromU8(bytes.subarray(0, 400))) ?? [];
  if (!start || (hints && solutions) || !exercises.some((each) => each.id === id)) return bytes;
  const script = strFromU8(bytes);
  const data = {
    ...JSON.parse(JSON.parse(script.slice(start.length, script.lastIndexOf(")")))),
    ...(!hints && { hints: [] }),
    ...(!solutions && { solutions: {}, solutionsHtml: {} }),
  };
  return strToU8(`${start}${JSON.stringify(JSON.stringify(data))});\n`);
}

/** The files of a SCORM package, from those of a built site. */
export function scormPackage(site: Files, launch: Launch): Files {
  const paths = packagedPaths([...site.keys()]).sort();
  const start = (launch.localeFolder ?? "") + LAUNCH_PAGE;
  if (!paths.includes(start)) {
    throw new InputError(
      t("This copy of the course lacks {path}, which a package starts from. Use a whole copy.", {
        path: start,
      }),
    );
  }
  function packaged(path: string, bytes: Uint8Array): Uint8Array {
    if (path.endsWith(".js")) return obeying(launch.assignment, bytes);
    if (!`/${path}`.endsWith("/index.html")) return bytes;
    const page = withoutLiveClass(strFromU8(bytes));
    if (path === start) return strToU8(launching(page, launch));
    return strToU8(framed(page, "../".repeat(path.split("/").length - 1) + start));
  }
  const files: Files = new Map([["imsmanifest.xml", strToU8(scormManifest(launch, start, paths))]]);
  for (const path of paths) files.set(path, packaged(path, site.get(path) as Uint8Array));
  return files;
}
