import type { Course } from "../../course/course.ts";
import { writeStorePage } from "./store-page.ts";

export interface FinishOptions {
  course: Course;
  outDir: string;
}

/** The last step of a build, once every other file is in `outDir`. */
export async function finishSite({ outDir }: FinishOptions): Promise<void> {
  await writeStorePage(outDir);
}
