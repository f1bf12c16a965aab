import type { Course } from "../../course/course.ts";
import { writeStorePage } from "./store-page.ts";

export interface FinishOptions {
  course: Course;
  outDir: string;
  zip?: boolean;
}

/** The last step of a build, once every other file is in `outDir`. */
export async function finishSite({ outDir }: FinishOptions): Promise<{ zip?: string }> {
  await writeStorePage(outDir);
  return {};
}
