import { pagePath, withIndex } from "../../page/site.ts";

/** A page of this site, as a path that is the same in every locale and on every host. */
export function placeOf(address: URL | Location = location): string {
  const path = withIndex(pagePath(address));
  // A teacher's own exercise is named in the query. A hash can hold a whole assignment, or feedback.
  return path + (path.startsWith("assignment/") ? address.search : "");
}

export const isTeachersPage = () => pagePath().startsWith("teach/");
