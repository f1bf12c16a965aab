import { useMemo, useRef, useState } from "preact/hooks";
import { withoutStaleMarks } from "../../../../classroom/exports/stale.ts";
import { feedbackLink, LINK_CHARACTERS } from "../../../../classroom/feedback/link.ts";
import { feedbackOf } from "../../../../classroom/feedback/make.ts";
import { describeMark, feedbackText, TEXT_CHARACTERS } from "../../../../classroom/feedback/text.ts";
import { privateHashes } from "../../../../classroom/flags.ts";
import { SAMPLE } from "../../../../classroom/formats/class.ts";
import type { Feedback } from "../../../../classroom/formats/feedback.ts";
import { doubtfulKeys } from "../../../../classroom/students.ts";
import { t } from "../../../../text/translate.ts";
import { announce } from "../../../page/announce.ts";
import { Icon } from "../../../page/Icon.tsx";
import { NO_TRANSLATE } from "../../../page/no-translate.ts";
import { page, rootUrl } from "../../../page/site.ts";
import { useAddress } from "../Address.tsx";
import { copyField } from "../copy-field.ts";
import { suiteHashes } from "./schemes.ts";
import type { Desk } from "./use-gradebook.ts";
import { STUDENTS_ON_A_PAGE, usePages } from "./use-pages.tsx";

interface Ready {
  text?: string;
  warning?: string | false;
}

function asLink(feedback: Feedback, address: string, { course }: Desk): Ready {
  const made = feedbackLink(feedback, address, (id) => course.exercises.some((each) => each.id === id));
  if (!made)
    return { warning: t("Your comments are too long for a link. Use the feedback zip, under Export.") };
  const warnings = {
    code: t("To fit, it leaves out the code that they handed in."),
    notes: t("To fit, it leaves out their code and what the tests said."),
  };
  return { text: made.link, warning: made.without && warnings[made.without] };
}

function asText(feedback: Feedback): Ready {
  const { text, without } = feedbackText(feedback);
  const warnings = {
    notes: t("To fit, it leaves out what the tests said."),
    end: t("It is cut short, and says so. The feedback zip, under Export, has it all."),
  };
  return { text, warning: without && warnings[without] };
}

function Copy({ name, text }: { name: string; text: string }) {
  const field = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState<string>();
  async function copy({ currentTarget: button }: { currentTarget: HTMLElement }): Promise<void> {
    const done = field.current && (await copyField(field.current));
    if (!done) return announce(t("It is selected. Press Control and C to copy it."));
    setCopied(text);
    button.focus();
    announce(t("Copied the feedback for {name}.", { name }));
  }
  return (
    <>
      <textarea
        ref={field}
        readOnly
        rows={2}
        value={text}
        aria-label={t("Feedback for {name}.", { name })}
        {...NO_TRANSLATE}
      />
      <button type="button" class="button small" onClick={copy}>
        {copied === text && <Icon name="check" />}{" "}
        {copied === text ? t("Copied") : t("Copy", {}, "to the clipboard")}
      </button>
    </>
  );
}

/** A link or a short text for each student, to paste anywhere. */
export function GiveBack({ desk }: { desk: Desk }) {
  const { id, book, course, titleOf } = desk;
  const [form, setForm] = useState<"link" | "text">("link");
  const asked = useAddress();
  // Nobody but the teacher opens the sample's links.
  const address = id === SAMPLE ? rootUrl() + page().localeFolder : asked.address;
  const { shown, pager } = usePages(
    desk.students.filter(({ entry }) => entry),
    { size: STUDENTS_ON_A_PAGE, label: t("Find a student"), textsOf: ({ name, id }) => [name, id] },
  );
  const rows = useMemo(() => {
    const doubtful = doubtfulKeys(desk.questions);
    const students = withoutStaleMarks(book.assignment, shown, suiteHashes(course), privateHashes(book));
    return students.flatMap(({ entry, ...student }) => {
      if (!entry) return [];
      const feedback = feedbackOf(book.assignment, student.name, entry, titleOf);
      const ready: Ready = doubtful.has(entry.key)
        ? { warning: t("Settle this name first, so that it goes to the right student.") }
        : form === "text" || !address
          ? asText(feedback)
          : asLink(feedback, address, desk);
      return { ...student, ...ready, mark: describeMark(feedback) };
    });
  }, [desk.students, shown.map(({ key }) => key).join(), form, address]);

  return (
    <section class="stack" aria-label={t("Give back")}>
      <div class="row">
        <fieldset class="segmented" aria-label={t("Give it back as")}>
          <button type="button" aria-pressed={form === "link"} onClick={() => setForm("link")}>
            {t("A link")}
          </button>
          <button type="button" aria-pressed={form === "text"} onClick={() => setForm("text")}>
            {t("A short text")}
          </button>
        </fieldset>
        <span class="help">
          {form === "link"
            ? t(
                "It opens the mark and your comments beside the student's own editor, and has {most, number} characters at most. Anyone who has it can read it, so paste it into a private message.",
                { most: LINK_CHARACTERS },
              )
            : t("It needs no website, and has {most, number} characters at most.", { most: TEXT_CHARACTERS })}
        </span>
      </div>
      {(form === "text" || address) && pager}
      {form === "link" && !address ? (
        asked.form
      ) : (
        <ul class="plain-rows give-back">
          {rows.map(({ key, name, id: number, person, mark, text, warning }) => (
            <li key={key}>
              <span>
                <strong {...NO_TRANSLATE}>{name}</strong>
                <span class="help">{[mark, number, person?.class?.name].filter(Boolean).join(" · ")}</span>
                {warning && <span class="help">{warning}</span>}
              </span>
              {text && <Copy name={name} text={text} />}
              {text && form === "link" && id === SAMPLE && (
                <a class="button small quiet" href={text}>
                  {t("Open it as the student")}
                </a>
              )}
            </li>
          ))}
        </ul>
      )}
      {form === "link" && address && id !== SAMPLE && (
        <p class="help">
          {t("The links lead to {address}", { address })}{" "}
          <button type="button" class="button small quiet" onClick={asked.change}>
            {t("Change address")}
          </button>
        </p>
      )}
    </section>
  );
}
