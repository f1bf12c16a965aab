import type { Assignment } from "../formats/assignment.ts";
import type { ScormVersion } from "./versions.ts";

/** The page that an LMS opens. It holds the LMS's API while the course moves in its frame. */
export const LAUNCH_PAGE = "assignment/lms/index.html";

/** The id of the script element in which a package's launch page has its `Launch`. */
export const LAUNCH_DATA = "scorm-launch";

/** The frame's name is this, then the name of the learner's store. A frame keeps its name from page to page. */
export const FRAME_PREFIX = "boardwork-store:";

export interface Launch {
  version: ScormVersion;
  assignment: Assignment;
  /** Of the locale that it opens in, such as `es/`. It holds the others too. */
  localeFolder?: string;
}
