import { join } from "node:path";
import { parseBoard, parseSpots } from "../boards/index.ts";
import type { Exercise, Lesson } from "../course/course.ts";
import { attribute, elementsIn, lineOfNode, readDocument } from "../course/document.ts";
import type { Problem } from "../course/problem.ts";

/** The boards in these pages that cannot be drawn. The course's loader cannot tell, as it knows nothing of games. */
export function boardProblems(pages: (Lesson | Exercise)[]): Problem[] {
  const files = pages.flatMap(({ folder }) =>
    ["lesson.mdx", "notes.mdx", "exercise.mdx"].map((name) => join(folder, name)),
  );
  return files.flatMap((file) =>
    elementsIn(readDocument(file, [])?.body ?? [], "Board", "GameTree").flatMap((element) => {
      const game = element.name === "GameTree" ? "tic-tac-toe" : attribute(element, "game");
      const rows = attribute(element, "rows");
      try {
        if (game && rows) parseSpots(attribute(element, "marks") ?? "", parseBoard(game, rows));
        return [];
      } catch (error) {
        return [{ file, line: lineOfNode(element), message: (error as Error).message }];
      }
    }),
  );
}
