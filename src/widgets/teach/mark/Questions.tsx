import { describeTime } from "../../../classroom/due.ts";
import type { Entry, Person } from "../../../classroom/formats/gradebook.ts";
import { rounded, totalOf } from "../../../classroom/points.ts";
import { keepOne, type Question } from "../../../classroom/students.ts";
import { counted } from "../../../classroom/wording.ts";
import { changeEntry } from "../kept.ts";
import { PersonSelect } from "./PersonSelect.tsx";
import type { Desk } from "./use-gradebook.ts";

function About({ entry, desk }: { entry: Entry; desk: Desk }) {
  const total = totalOf(desk.book.assignment, entry);
  const facts = [
    entry.id && `id ${entry.id}`,
    total !== undefined && counted(rounded(total), "point"),
    entry.savedAt && `saved ${describeTime(entry.savedAt)} by their clock`,
    entry.file,
  ];
  return <span class="help">{facts.filter(Boolean).join(" · ")}</span>;
}

export function WhoseIsIt({ entry, likely, desk }: { entry: Entry; likely: Person[]; desk: Desk }) {
  const settle = (value: string) =>
    changeEntry(desk.id, entry.key, () => ({
      settled: value === "apart" || value === "aside" ? value : { person: value },
    }));
  return (
    <PersonSelect
      label={`Whose is ${entry.file}?`}
      likely={likely}
      everyone={desk.book.roster}
      onChoose={settle}
    >
      <option value="apart">A student who is not on the list</option>
      <option value="aside">Set it aside</option>
    </PersonSelect>
  );
}

function Several({ question, desk }: { question: Question & { kind: "several" }; desk: Desk }) {
  const { name, entries, person } = question;
  const keep = (kept: Entry) => {
    for (const { key, settled, remarks } of keepOne(kept, entries))
      changeEntry(desk.id, key, () => ({ settled, remarks }));
  };
  const setApart = () => {
    for (const { key } of entries) changeEntry(desk.id, key, () => ({ settled: "apart" }));
  };
  return (
    <li class="several">
      <span>
        <strong>
          <bdi>{name}</bdi>
        </strong>{" "}
        has {entries.length} hand-ins. Which one counts?
      </span>
      {!person && (
        <button type="button" class="button small" onClick={setApart}>
          They are different students
        </button>
      )}
      <ul class="plain-rows">
        {entries.map((entry) => (
          <li key={entry.key}>
            <span>
              <bdi>{entry.name}</bdi> <About entry={entry} desk={desk} />
            </span>
            <button type="button" class="button small" onClick={() => keep(entry)}>
              Count this one
            </button>
            {person && (
              <details>
                <summary class="help">Someone else's?</summary>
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
  return (
    <>
      {questions.length > 0 && (
        <section class="notice warn" aria-label="Names to settle">
          <strong>{counted(questions.length, "name")} for you to settle</strong>
          <ul class="plain-rows">
            {questions.map((question) =>
              question.kind === "several" ? (
                <Several key={question.entries[0]?.key} question={question} desk={desk} />
              ) : (
                <li key={question.entry.key}>
                  <span>
                    Who on the class list is “<bdi>{question.entry.name}</bdi>”?{" "}
                    <About entry={question.entry} desk={desk} />
                  </span>
                  <WhoseIsIt entry={question.entry} likely={question.likely} desk={desk} />
                </li>
              ),
            )}
          </ul>
        </section>
      )}
      {aside.length > 0 && (
        <details>
          <summary class="help">{counted(aside.length, "hand-in")} set aside</summary>
          <ul class="plain-rows">
            {aside.map((entry) => (
              <li key={entry.key}>
                <span>
                  <bdi>{entry.name}</bdi> <About entry={entry} desk={desk} />
                </span>
                <button
                  type="button"
                  class="button small"
                  onClick={() => changeEntry(id, entry.key, () => ({ settled: undefined }))}
                >
                  Bring back
                </button>
              </li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}
