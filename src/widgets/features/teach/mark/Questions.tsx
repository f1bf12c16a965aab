import { describeTime } from "../../../../classroom/due.ts";
import type { GradebookEntry, Person } from "../../../../classroom/formats/gradebook.ts";
import { rounded, totalOf } from "../../../../classroom/points.ts";
import { areParts, cautionsOf, joinParts } from "../../../../classroom/settle.ts";
import { bringBack, keepOne, type Question, setAside, shownName } from "../../../../classroom/students.ts";
import { rich, t } from "../../../../text/translate.ts";
import { NO_TRANSLATE } from "../../../page/no-translate.ts";
import { gradebooks } from "../gradebooks.ts";
import { classStore } from "../use-classes.ts";
import { GroupMembers } from "./GroupMembers.tsx";
import { PersonSelect } from "./PersonSelect.tsx";
import type { Desk } from "./use-gradebook.ts";
import { QUESTIONS_ON_A_PAGE, usePages } from "./use-pages.tsx";

function About({ entry, desk }: { entry: GradebookEntry; desk: Desk }) {
  const total = totalOf(desk.book.assignment, entry);
  const facts = [
    shownName(entry) !== entry.name &&
      rich("the name on it is “{name}”", { name: <bdi {...NO_TRANSLATE}>{entry.name}</bdi> }),
    entry.id && t("id {id}", { id: entry.id }),
    total !== undefined && t("{count, plural, one {# point} other {# points}}", { count: rounded(total) }),
    entry.savedAt &&
      (entry.signedIn
        ? t("handed in {time} by the server's clock", { time: describeTime(entry.savedAt) })
        : t("saved {time} by their clock", { time: describeTime(entry.savedAt) })),
    <span key="file" {...NO_TRANSLATE}>
      {entry.file}
    </span>,
  ];
  return (
    <span class="help">{facts.filter(Boolean).flatMap((fact, i) => (i > 0 ? [" · ", fact] : [fact]))}</span>
  );
}

export function WhoseIsIt({ entry, likely, desk }: { entry: GradebookEntry; likely: Person[]; desk: Desk }) {
  const settle = (value: string) =>
    value === "apart" || value === "aside"
      ? gradebooks().changeEntry(desk.id, entry.key, () => ({ settled: value }))
      : classStore().settle(desk.id, entry, value);
  return (
    <div class="row whose">
      <PersonSelect
        label={t("Whose is {file}?", { file: entry.file })}
        likely={likely}
        everyone={desk.book.roster}
        onChoose={settle}
      >
        <option value="apart">{t("A student who is not on the list")}</option>
        <option value="aside">{t("Set it aside")}</option>
      </PersonSelect>
      {desk.book.roster.length > 1 && <GroupMembers entry={entry} desk={desk} />}
    </div>
  );
}

/** With no class list to choose from, the teacher types the name. */
function TypedName({ entry, desk }: { entry: GradebookEntry; desk: Desk }) {
  return (
    <form
      class="row whose"
      onSubmit={(event) => {
        event.preventDefault();
        const name = event.currentTarget.querySelector("input")?.value.trim();
        if (name) gradebooks().changeEntry(desk.id, entry.key, () => ({ name, unnamed: undefined }));
      }}
    >
      <input
        type="text"
        required
        maxLength={200}
        aria-label={t("Whose is {file}?", { file: entry.file })}
        placeholder={t("The student's name")}
      />
      <button type="submit" class="button small">
        {t("Confirm")}
      </button>
      <button
        type="button"
        class="button small quiet"
        onClick={() => gradebooks().changeEntry(desk.id, entry.key, setAside)}
      >
        {t("Set it aside")}
      </button>
    </form>
  );
}

function Unlisted({
  question: { entry, likely },
  desk,
}: {
  question: Question & { kind: "unlisted" };
  desk: Desk;
}) {
  const name = <bdi {...NO_TRANSLATE}>{shownName(entry)}</bdi>;
  return (
    <li>
      <span>
        {entry.unnamed
          ? rich("Whose program is “{name}”?", { name })
          : rich("Who on the class list is “{name}”?", { name })}{" "}
        <About entry={entry} desk={desk} />
      </span>
      {desk.book.roster.length > 0 ? (
        <WhoseIsIt entry={entry} likely={likely} desk={desk} />
      ) : (
        <TypedName entry={entry} desk={desk} />
      )}
    </li>
  );
}

function Several({ question, desk }: { question: Question & { kind: "several" }; desk: Desk }) {
  const { name, entries, person } = question;
  const keep = (kept: GradebookEntry) => {
    for (const { key, settled, asideFrom, remarks, comment } of keepOne(kept, entries))
      gradebooks().changeEntry(desk.id, key, () => ({ settled, asideFrom, remarks, comment }));
  };
  const join = () => {
    const parts = gradebooks()
      .gradebookOf(desk.id)
      ?.entries.filter(({ key }) => entries.some((each) => each.key === key));
    const changed = joinParts(parts ?? entries, name, person);
    for (const entry of changed) gradebooks().keepEntry(desk.id, entry);
    if (changed[0]?.state === "waiting") desk.marker.mark(({ key }) => key === changed[0]?.key);
  };
  const setApart = () => {
    for (const { key } of entries) gradebooks().changeEntry(desk.id, key, () => ({ settled: "apart" }));
  };
  return (
    <li class="several">
      <span>
        {rich("{count, plural, other {{name} has # hand-ins.}} Which one counts?", {
          count: entries.length,
          name: (
            <strong>
              <bdi {...NO_TRANSLATE}>{name}</bdi>
            </strong>
          ),
        })}
        {cautionsOf(entries).map((caution) => ` ${caution}`)}
      </span>
      {areParts(entries) && (
        <button type="button" class="button small" onClick={join}>
          {t("Count them together")}
        </button>
      )}
      {!person && (
        <button type="button" class="button small" onClick={setApart}>
          {t("They are different students")}
        </button>
      )}
      <ul class="plain-rows">
        {entries.map((entry) => (
          <li key={entry.key}>
            <span>
              <bdi {...NO_TRANSLATE}>{shownName(entry)}</bdi> <About entry={entry} desk={desk} />
            </span>
            <button type="button" class="button small" onClick={() => keep(entry)}>
              {t("Count this one")}
            </button>
            {person && (
              <details>
                <summary class="help">{t("Someone else's?")}</summary>
                <WhoseIsIt entry={entry} likely={[]} desk={desk} />
              </details>
            )}
          </li>
        ))}
      </ul>
    </li>
  );
}

/** Names are never merged or dropped on a guess: each doubt waits here for the teacher. */
export function Questions({ desk }: { desk: Desk }) {
  const { id, questions, book } = desk;
  const aside = book.entries.filter(({ settled }) => settled === "aside");
  const { shown, pager } = usePages(questions, {
    size: QUESTIONS_ON_A_PAGE,
    label: t("Find a name to settle"),
    textsOf: (each) =>
      each.kind === "several" ? [each.name] : [shownName(each.entry), each.entry.name, each.entry.id],
  });
  return (
    <>
      {questions.length > 0 && (
        <section class="notice warn" aria-label={t("Names to settle")}>
          <strong>
            {t("{count, plural, one {# name for you to settle} other {# names for you to settle}}", {
              count: questions.length,
            })}
          </strong>
          {pager}
          <ul class="plain-rows">
            {shown.map((question) =>
              question.kind === "several" ? (
                <Several key={question.entries[0]?.key} question={question} desk={desk} />
              ) : (
                <Unlisted key={question.entry.key} question={question} desk={desk} />
              ),
            )}
          </ul>
        </section>
      )}
      {aside.length > 0 && (
        <details>
          <summary class="help">
            {t("{count, plural, one {# hand-in set aside} other {# hand-ins set aside}}", {
              count: aside.length,
            })}
          </summary>
          <ul class="plain-rows">
            {aside.map((entry) => (
              <li key={entry.key}>
                <span>
                  <bdi {...NO_TRANSLATE}>{shownName(entry)}</bdi> <About entry={entry} desk={desk} />
                </span>
                <button
                  type="button"
                  class="button small"
                  onClick={() => gradebooks().changeEntry(id, entry.key, bringBack)}
                >
                  {t("Bring back")}
                </button>
              </li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}
