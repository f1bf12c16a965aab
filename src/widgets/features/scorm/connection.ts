import { HOMEWORK, type Homework, keepHomework } from "../../../classroom/homework.ts";
import type { Launch } from "../../../classroom/scorm/launch.ts";
import { Lms, type Report } from "../../../classroom/scorm/lms.ts";
import { type Saving, Visit } from "../../../classroom/scorm/visit.ts";
import { fingerprint } from "../../../grading/fingerprint.ts";
import { mergeInto } from "../../../progress/entry.ts";
import { InputError } from "../../../text/input-error.ts";
import { t } from "../../../text/translate.ts";
import { loadCourseIndex } from "../../page/data.ts";
import { withOwn } from "../../page/own-exercises.ts";
import { showRootSetting } from "../../page/root-setting.ts";
import { openDatabase } from "../../store/database.ts";
import { findJournals } from "../../store/journal.ts";
import { Store } from "../../store/store.ts";
import { findApi } from "./find-api.ts";

/** Typing is sent this many milliseconds after it begins, since each save stops the page until the LMS answers. */
const SEND_AFTER = 10_000;

export interface LmsState extends Omit<Report, "record">, Saving {
  /** The name of the learner's store. */
  store: string;
  learner: string;
  forCredit: boolean;
  damaged: boolean;
  unsent: boolean;
  /** As in `tooBig`, these are titles. */
  elsewhere: string[];
  save(): void;
}

/**
 * A learner's own store for this assignment, with one profile. Switching the profiles of a shared store would
 * switch every open tab too, and send one learner's work under another's name.
 */
async function openStore({ assignment }: Launch, learner: { id: string; name: string }): Promise<Store> {
  const name = `${assignment.course}:lms-${fingerprint(JSON.stringify([learner.id, assignment.id]))}`;
  const store = new Store(name, (onNews) => openDatabase(name, onNews));
  await store.load(HOMEWORK);
  if (store.profiles && store.profileName !== learner.name)
    await store
      .changeProfiles({ action: "rename", id: store.profiles.current, name: learner.name })
      .catch(() => {});
  // The package's assignment counts, even if the teacher has gone back to an earlier one.
  keepHomework(store.work, { ...store.work.document<Homework>(HOMEWORK, assignment.id)?.value, assignment });
  return store;
}

/** Joins the learner's store to the LMS until the page closes. Rejects, in words for the learner, if it cannot. */
export async function connect(launch: Launch, onState: (state: LmsState) => void): Promise<void> {
  const { assignment, version } = launch;
  const api = findApi(version);
  if (!api) {
    throw new InputError(
      t(
        "The learning platform was not found, so nothing done here could be recorded. Open this activity from your class's page on the platform, and keep to its window.",
      ),
    );
  }
  const lms = new Lms(api, version);
  const learner = lms.start();
  if (!learner) {
    throw new InputError(
      t(
        "The learning platform would not start this activity. Close it, and open it again from your class's page.",
      ),
    );
  }
  let last = () => {};
  addEventListener("pagehide", () => {
    last();
    lms.finish();
  });

  const { exercises } = withOwn(await loadCourseIndex(), assignment);
  const visit = new Visit(
    lms,
    assignment,
    Object.fromEntries(exercises.map((each) => [each.id, each.suiteHash])),
  );
  if (visit.found === "newer") {
    throw new InputError(
      t(
        "Your work was saved by a newer version of this activity, and is left as it is. Ask your teacher to upload the newer package.",
      ),
    );
  }
  const store = await openStore(launch, learner);
  const { work } = store;
  visit.resume(work);
  const [language, another] = assignment.languages;
  if (!another) store.setPreferences({ language });
  await store.saved();
  if (store.trouble === "blocked" || store.trouble === "full") {
    throw new InputError(
      t(
        "This browser will not store the activity's work, so none could be sent. Allow cookies and site data for this site, free some space, or try another browser.",
      ),
    );
  }

  const titles = (ids: string[]) => ids.map((id) => exercises.find((each) => each.id === id)?.title ?? id);
  let saving = visit.save(work);
  let tried = JSON.stringify(visit.result(work));
  let timer: ReturnType<typeof setTimeout> | undefined;

  function show(): void {
    showRootSetting("theme", store.preferences.theme ?? "system");
    onState({
      ...{ ...saving, ...visit.result(work), save },
      store: store.course,
      learner: store.profileName,
      forCredit: Boolean(learner?.forCredit),
      damaged: visit.found === "damaged",
      unsent: visit.hasNews(work),
      tooBig: titles(saving.tooBig),
      elsewhere: titles(visit.elsewhere(work)),
    });
  }

  /** The last keystrokes are in the frame's journal before the database has them. */
  function readJournals(): void {
    for (const { journal } of findJournals(store.course))
      if (journal) mergeInto(work.entries, journal.entries);
  }

  function save(): void {
    clearTimeout(timer);
    timer = undefined;
    readJournals();
    if (visit.hasNews(work) || !saving.accepted) saving = visit.save(work);
    tried = JSON.stringify(visit.result(work));
    show();
  }

  function changed(): void {
    readJournals();
    if (JSON.stringify(visit.result(work)) !== tried) save();
    else {
      if (visit.hasNews(work)) timer ??= setTimeout(save, SEND_AFTER);
      show();
    }
  }

  last = save;
  store.subscribe(changed);
  addEventListener("storage", changed);
  for (const event of ["beforeunload", "online"]) addEventListener(event, save);
  document.addEventListener("visibilitychange", () => (document.hidden ? save() : store.refresh()));
  show();
}
