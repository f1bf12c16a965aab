// The sandbox runs programs on the same stage as suites do, and reaches it through the grader.
export { Stage, setStage } from "../testing/stage.ts";
