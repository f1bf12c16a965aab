import { LONGEST_CLASS_NAME, SAMPLE, type SchoolClass } from "../../../../classroom/formats/class.ts";
import type { Reply } from "../../../../classroom/live/replies.ts";
import { unsentStudents } from "../../../../classroom/live/teacher/class-list.ts";
import { rich, t } from "../../../../text/translate.ts";
import { NO_TRANSLATE } from "../../../page/no-translate.ts";
import { siteUrl } from "../../../page/site.ts";
import { pageStore } from "../../../store/index.ts";
import { NameForm } from "../NameForm.tsx";
import { ask } from "../server/ask.ts";
import { Trouble } from "../server/Trouble.tsx";
import { classStore, useClasses } from "../use-classes.ts";
import { useRefusal } from "../use-refusal.tsx";
import { liveHash } from "./desk.ts";
import { LiveHeading } from "./LiveHeading.tsx";
import { TeacherLink } from "./TeacherLink.tsx";

interface Props {
  classes: Reply<"classes">["classes"];
  /** The view at which a class opens. */
  view: string | null;
  error: unknown;
  reload: () => void;
}

async function put(schoolClass: SchoolClass): Promise<void> {
  const { id, name } = schoolClass;
  await pageStore().saved();
  await ask("putClass", { id, name, students: unsentStudents(schoolClass, []) });
  location.assign(liveHash(id, "students"));
}

const countOf = ({ students }: { students: { left?: boolean }[] }) =>
  t("{count, plural, one {# student} other {# students}}", {
    count: students.filter(({ left }) => !left).length,
  });

export function ClassChooser({ classes, view, error, reload }: Props) {
  const [attempt, refusal] = useRefusal();
  const others = useClasses().classes.filter(
    ({ id }) => id !== SAMPLE && !classes.some((each) => each.id === id),
  );
  return (
    <div class="stack live-narrow">
      <LiveHeading />
      <Trouble error={error} />
      {classes.length === 0 && <p class="empty">{t("No class is on this server yet.")}</p>}
      {classes.map((each) => (
        <a key={each.id} class="card" href={liveHash(each.id, view)}>
          <strong {...NO_TRANSLATE}>{each.name}</strong> <span class="help">{countOf(each)}</span>{" "}
          {each.closed && <span class="badge warn">{t("Closed", {}, "a class")}</span>}
        </a>
      ))}
      {others.length > 0 && (
        <section aria-labelledby="only-here">
          <h2 id="only-here">{t("Only in this browser")}</h2>
          <ul class="plain-rows">
            {others.map((each) => (
              <li key={each.id}>
                <span>
                  <strong {...NO_TRANSLATE}>{each.name}</strong>
                  <span class="help">{countOf(each)}</span>
                </span>
                <button type="button" class="button small" onClick={() => attempt(() => put(each))}>
                  {t("Put it on the server")}
                </button>
              </li>
            ))}
          </ul>
          {refusal}
        </section>
      )}
      <h2>{t("New class")}</h2>
      <NameForm
        label={t("Name of the class")}
        button={t("Make the class")}
        longest={LONGEST_CLASS_NAME}
        onName={async (name) => put(await classStore().create(name))}
      />
      <p class="help">
        {rich(
          "Did you make your classes at another address? Press “Back up everything” there, and <a>restore that file here</a>.",
          { a: (text) => <a href={siteUrl("teach/#classes")}>{text}</a> },
        )}
      </p>
      <TeacherLink onSignOut={reload} />
    </div>
  );
}
