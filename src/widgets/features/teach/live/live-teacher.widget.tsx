import { useEffect, useState } from "preact/hooks";
import { rich, t } from "../../../../text/translate.ts";
import { classApi } from "../../../page/class-server.ts";
import type { CourseIndex } from "../../../page/data.ts";
import { NO_TRANSLATE } from "../../../page/no-translate.ts";
import { useLazy } from "../../../page/use-lazy.ts";
import { LiveHeading } from "./LiveHeading.tsx";
import { Opening } from "./Opening.tsx";
import "../teach.css";
import "../mark/mark.css";
import "./live.css";

function Served({ course }: { course: CourseIndex }) {
  const { module, failed } = useLazy(() => import("./SignedIn.tsx"));
  if (module) return <module.SignedIn course={course} />;
  return (
    <Opening
      error={
        failed &&
        new Error(t("Part of the course could not be loaded. Check your connection, or reload the page."))
      }
    />
  );
}

export default function LiveTeacher({ course }: { course: CourseIndex }) {
  const [served, setServed] = useState(false);
  useEffect(() => setServed(Boolean(classApi())), []);
  if (served) return <Served course={course} />;
  return (
    <div class="stack live-narrow">
      <LiveHeading />
      <p>
        {t(
          "A live class shows who is stuck, and sets and collects work with no files. It needs the class server.",
        )}
      </p>
      <p>
        {rich(
          "Run {command} on your laptop or a school server, and open the teacher's link that it prints.",
          {
            command: <code {...NO_TRANSLATE}>boardwork class</code>,
          },
        )}
      </p>
    </div>
  );
}
