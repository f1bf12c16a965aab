import { defineCommand, refuseExtra } from "../command.ts";
import { openCourse } from "../open-course.ts";
import { ADDRESS_OPTIONS, serve } from "../serving/listen.ts";
import { print } from "../terminal.ts";

export default defineCommand({
  summary: "Serve the course, and reload its pages as you edit.",
  usage: "dev [--port N] [--host H]",
  examples: ["boardwork dev"],
  options: ADDRESS_OPTIONS,
  async run({ options, args }) {
    refuseExtra(args);
    const { root, settings } = openCourse();
    return serve(settings.title, options, async () => {
      print("Building the course.");
      const { liveSite } = await import("../serving/live-site.ts");
      return liveSite(root);
    });
  },
});
