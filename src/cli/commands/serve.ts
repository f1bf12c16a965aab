import { defineCommand, refuseExtra } from "../command.ts";
import { openWholeCourse } from "../open-course.ts";
import { sendFile } from "../serving/files.ts";
import { freshBuild } from "../serving/fresh-build.ts";
import { ADDRESS_OPTIONS, serve } from "../serving/listen.ts";
import { print } from "../terminal.ts";

export default defineCommand({
  summary: "Build the course if it has changed, and serve it on this computer.",
  usage: "serve [--port N] [--host H]",
  examples: ["boardwork serve", "boardwork serve --port 8080"],
  options: ADDRESS_OPTIONS,
  async run({ options, args }) {
    refuseExtra(args);
    const course = openWholeCourse();
    return serve(course.settings.title, options, async () => {
      const folder = await freshBuild(course, () =>
        print("Building the course. Next time it will start at once."),
      );
      return (request, response) => sendFile(folder, request, response);
    });
  },
});
