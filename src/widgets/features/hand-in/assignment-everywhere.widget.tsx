import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { progressOf } from "../../../classroom/done.ts";
import { describeTime } from "../../../classroom/due.ts";
import type { Assignment } from "../../../classroom/formats/assignment.ts";
import { type Homework, handInState } from "../../../classroom/homework.ts";
import { t } from "../../../text/translate.ts";
import { type CourseIndex, loadCourseIndex } from "../../page/data.ts";
import { pagePath, siteUrl } from "../../page/site.ts";
import { useWork } from "../../store/index.ts";
import { HandInButton } from "./HandInButton.tsx";
import { useHomework } from "./use-homework.ts";
import "./banner.css";

/** The home page belongs to every assignment, so that a student who comes back finds theirs. */
function belongsHere({ lessons, exercises }: Assignment): boolean {
  const path = pagePath().replace(/index\.html$/, "");
  const [section, id = ""] = decodeURIComponent(path).split("/");
  if (path === "assignment/exercise/")
    return exercises.some(({ id }) => id === new URLSearchParams(location.search).get("id"));
  if (section !== "lessons" && section !== "exercises") return path === "";
  const shown = [...document.querySelectorAll<HTMLElement>("[data-exercise]")].map(
    (each) => each.dataset.exercise,
  );
  return (section === "lessons" && lessons.includes(id)) || exercises.some((each) => shown.includes(each.id));
}

function Banner({ homework, others }: { homework: Homework; others: number }) {
  const { assignment } = homework;
  const state = useWork((work, ready) => (ready ? handInState(work, homework) : "none"));
  const [course, setCourse] = useState<CourseIndex>();
  // Until the course's index arrives, or if it cannot, the suites are taken to be the teacher's.
  useEffect(() => void loadCourseIndex().then(setCourse, () => {}), []);
  useLayoutEffect(() => {
    const { dataset } = document.documentElement;
    dataset.assignmentBanner = "";
    return () => void delete dataset.assignmentBanner;
  }, []);
  const { done, total } = useWork((work) =>
    progressOf(work, assignment, [...(course?.exercises ?? []), ...assignment.exercises]),
  );
  const { title, due } = assignment;
  const words = {
    none: due ? t("Due {time}", { time: describeTime(due.at) }) : t("No due time"),
    saved: homework.fromClass ? t("Handed in") : t("Hand-in saved"),
    "work changed": t("Your work has changed since your hand-in"),
    "assignment changed": t("The assignment has changed since your hand-in"),
  };
  return (
    <aside class="assignment-banner no-print" aria-label={t("Your assignment")}>
      <p>
        <a href={siteUrl(`assignment/#id=${encodeURIComponent(assignment.id)}`)}>{title}</a>
        <span>
          {others > 0
            ? t(
                "{status}, and {count, plural, other {# more}}",
                { status: words[state], count: others },
                "an assignment's status, and how many other assignments there are",
              )
            : words[state]}
        </span>
      </p>
      <label>
        {t("{done, number} of {total, number} done", { done, total })}
        <progress value={done} max={total} />
      </label>
      <HandInButton
        assignment={assignment}
        class={done === total && state !== "saved" ? "primary small" : "small"}
      />
    </aside>
  );
}

export default function AssignmentBanner() {
  const { list } = useHomework();
  const [parsed, setParsed] = useState(false);
  useEffect(() => {
    if (document.readyState !== "loading") setParsed(true);
    else document.addEventListener("DOMContentLoaded", () => setParsed(true));
  }, []);
  const here = parsed ? list.filter(({ assignment }) => belongsHere(assignment)) : [];
  const open = useWork((work) => here.findIndex((each) => handInState(work, each) !== "saved"));
  const shown = here[open] ?? here[0];
  return shown ? <Banner homework={shown} others={here.length - 1} /> : null;
}
