import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { t } from "../../text/translate.ts";
import { defineCommand, refuseExtra, UsageError } from "../command.ts";
import { ASSIGNMENT_OPTIONS } from "../grade/assignment.ts";
import { exportGradescope } from "../gradescope/export.ts";
import { exportScorm, SCORM_OPTIONS } from "../scorm.ts";
import { oneLine, print } from "../terminal.ts";

function write(out: string, zip: Uint8Array): void {
  try {
    mkdirSync(dirname(out), { recursive: true });
    writeFileSync(out, zip);
  } catch (error) {
    throw new UsageError(
      t("{out} cannot be written ({code}). Choose another place.", {
        out,
        code: (error as NodeJS.ErrnoException).code,
      }),
    );
  }
}

export default defineCommand({
  summary: "Make a zip of an assignment: an autograder for Gradescope, or a SCORM package for an LMS.",
  usage: [
    "export gradescope (--assignment FILE or LINK | --exercises a,b) --out FILE",
    "export scorm (--assignment FILE or LINK | --exercises a,b) --out FILE [--scorm 1.2|2004] [--locale L]",
  ],
  examples: [
    "boardwork export gradescope --assignment week-3.assignment.json --out autograder.zip",
    "boardwork export scorm --assignment week-3.assignment.json --out week-3.zip",
  ],
  options: {
    ...ASSIGNMENT_OPTIONS,
    out: { type: "string", value: "FILE", help: "Where to write the zip." },
    ...SCORM_OPTIONS,
  },
  async run({ options, args: [target, ...extra] }) {
    if (target !== "gradescope" && target !== "scorm")
      throw new UsageError(
        t(
          "Say what to export, gradescope or scorm: boardwork export gradescope --assignment FILE --out FILE",
        ),
      );
    refuseExtra(extra);
    const { out } = options;
    if (target === "scorm") {
      if (!out) throw new UsageError(t("Say where to write the package, such as --out week-3.zip."));
      const { zip, version } = await exportScorm(options);
      write(out, zip);
      print(
        oneLine(
          t(
            "Wrote {out}. Add it to your LMS as a SCORM {version} activity. Its score is out of 100, and a student could forge it.",
            { out, version },
          ),
        ),
      );
      return 0;
    }
    const flag = (["scorm", "locale"] as const).find((each) => options[each] !== undefined);
    if (flag) throw new UsageError(t("--{flag} is for export scorm. Leave it out.", { flag }));
    if (!out) throw new UsageError(t("Say where to write the zip, such as --out autograder.zip."));
    const { zip, points } = await exportGradescope(options);
    write(out, zip);
    print(
      oneLine(
        t("Wrote {out}. Upload it under “Configure Autograder”, and set the points to {points}.", {
          out,
          points,
        }),
      ),
    );
    return 0;
  },
});
