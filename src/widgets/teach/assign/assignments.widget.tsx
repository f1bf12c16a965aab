import { useState } from "preact/hooks";
import { describeTime } from "../../../classroom/due.ts";
import type { Assignment } from "../../../classroom/formats/assignment.ts";
import type { Gradebook } from "../../../classroom/formats/gradebook.ts";
import { mostPoints, rounded } from "../../../classroom/points.ts";
import { counted } from "../../../classroom/wording.ts";
import { announce } from "../../page/announce.ts";
import { Dialog } from "../../page/Dialog.tsx";
import type { CourseIndex } from "../../page/data.ts";
import { FileButton } from "../../page/FileButton.tsx";
import { Icon } from "../../page/Icon.tsx";
import { siteUrl } from "../../page/site.ts";
import { newId } from "../../store/index.ts";
import { keepAssignment, keepGradebook, openTeachersFile, removeGradebook, useAssignments } from "../kept.ts";
import { useRefusal } from "../use-refusal.tsx";
import { AssignmentForm } from "./AssignmentForm.tsx";
import { Share } from "./Share.tsx";
import "../teach.css";
import "./assign.css";

export interface Props {
  course: CourseIndex;
  /** For each exercise, the titles of the exercises and lessons that are given its solution as a helper. */
  helperOf: Record<string, string[]>;
}

function blank({ settings }: CourseIndex): Assignment {
  return {
    ...({ format: "boardwork-assignment", version: 1, scoring: "share" } as const),
    ...{ id: newId(), course: settings.id, editedAt: "", title: "", note: "", lessons: [], exercises: [] },
    ...{ languages: settings.languages, hints: true, solutions: false },
  };
}

function summaryOf(assignment: Assignment): string {
  const { lessons, exercises, due } = assignment;
  return [
    lessons.length > 0 && counted(lessons.length, "lesson"),
    exercises.length > 0 &&
      `${counted(exercises.length, "exercise")}, ${counted(rounded(mostPoints(assignment)), "point")}`,
    due && `due ${describeTime(due.at, due.zone)}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

export default function Assignments({ course, helperOf }: Props) {
  const { ready, assignments } = useAssignments();
  const [editing, setEditing] = useState<Assignment>();
  const [sharing, setSharing] = useState<Assignment>();
  const [removed, setRemoved] = useState<Gradebook>();
  const [attempt, refusal] = useRefusal();

  if (editing) {
    return (
      <AssignmentForm
        {...{ course, helperOf, start: editing }}
        isKept={assignments.some(({ id }) => id === editing.id)}
        onCancel={() => setEditing(undefined)}
        onSave={(assignment) => {
          keepAssignment(assignment);
          setEditing(undefined);
          setSharing(assignment);
        }}
      />
    );
  }

  const open = async (file: File) => announce(`Opened ${(await openTeachersFile(file)).assignment.title}.`);
  return (
    <section class="stack" aria-labelledby="assignments">
      <div class="row teach-heading">
        <h2 id="assignments">Your assignments</h2>
        <FileButton accept=".json" onFiles={([file]) => file && attempt(() => open(file))}>
          Open an assignment or gradebook
        </FileButton>
        <button type="button" class="button primary" onClick={() => setEditing(blank(course))}>
          <Icon name="plus" /> New assignment
        </button>
      </div>
      {refusal}
      {removed && !assignments.some(({ id }) => id === removed.assignment.id) && (
        <p class="notice row" role="status">
          Deleted “{removed.assignment.title}” and {counted(removed.entries.length, "hand-in")}.
          <button type="button" class="button small" onClick={() => keepGradebook(removed)}>
            Undo
          </button>
        </p>
      )}
      {assignments.length === 0 && (
        <p class="empty">
          {ready
            ? "No assignments yet. Pick some lessons and exercises, and you get a link to hand out."
            : "Looking for your assignments…"}
        </p>
      )}
      {assignments.map((assignment) => (
        <article key={assignment.id} class="card kept-assignment" aria-label={assignment.title}>
          <div>
            <h3>{assignment.title}</h3>
            <p class="help">{summaryOf(assignment)}</p>
          </div>
          <div class="row">
            <a
              class="button small primary"
              href={siteUrl(`teach/mark/#id=${encodeURIComponent(assignment.id)}`)}
            >
              Mark
            </a>
            <button type="button" class="button small" onClick={() => setSharing(assignment)}>
              Share
            </button>
            <button type="button" class="button small quiet" onClick={() => setEditing(assignment)}>
              Edit
            </button>
            <button
              type="button"
              class="button small quiet"
              onClick={() =>
                setEditing({ ...assignment, id: newId(), title: `${assignment.title.slice(0, 190)} (copy)` })
              }
            >
              Copy
            </button>
            <button
              type="button"
              class="button small quiet danger"
              onClick={() => removeGradebook(assignment.id).then(setRemoved)}
            >
              Delete
            </button>
          </div>
        </article>
      ))}
      <Dialog
        open={Boolean(sharing)}
        title={`Share: ${sharing?.title}`}
        class="share"
        onClose={() => setSharing(undefined)}
      >
        {sharing && <Share assignment={sharing} />}
      </Dialog>
    </section>
  );
}
