import { freshBuild } from "../../src/cli/serving/fresh-build.ts";
import { loadCourse } from "../../src/course/load.ts";

// The course's own problems are for the test that runs `verify` to report.
console.log(await freshBuild(loadCourse(process.argv[2] ?? ".").course));
process.exit(0);
