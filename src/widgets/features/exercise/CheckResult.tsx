import { useLayoutEffect, useRef } from "preact/hooks";
import type { Submission, Verdict } from "../../../grading/verdict.ts";
import { LANGUAGE_NAMES } from "../../../languages/language.ts";
import type { Fix } from "../../../languages/program.ts";
import { rich, t } from "../../../text/translate.ts";
import { tellFinding } from "../../page/findings.ts";
import { settings, siteUrl } from "../../page/site.ts";
import { StatusDisc, shortNames } from "../../workbench/feedback/Tally.tsx";
import { VerdictView } from "../../workbench/feedback/VerdictView.tsx";
import type { BoardHint } from "../../workbench/output/ValueView.tsx";
import { Words } from "../../workbench/output/Words.tsx";
import { bringIntoView } from "./bring-into-view.ts";
import { type CheckState, isOutOfDate } from "./check-state.ts";
import { Clues, type TutorProps } from "./clues/Clues.tsx";

export { verdictInWords } from "../../workbench/feedback/verdict-words.ts";

export interface ResultProps {
  id: string;
  /** What the editor now holds. */
  now: Submission;
  board?: BoardHint;
  onFix(fix: Fix): void;
  /** Absent where clues are not allowed. */
  tutor?: Omit<TutorProps, "exercise">;
}

export function Progress({ names, results }: Extract<CheckState, { phase: "testing" }>) {
  const done = results.filter(Boolean).length;
  return (
    <ul
      class="test-list"
      aria-label={t("{done, number} of {count, plural, one {# test} other {# tests}} done", {
        done,
        count: names.length,
      })}
    >
      {shortNames(names).map((name, i) => (
        <li key={i} class="test-name">
          <StatusDisc status={results[i]?.status ?? "waiting"} />{" "}
          <span>
            <Words text={name} />
          </span>
        </li>
      ))}
    </ul>
  );
}

/** The reward for a pass, where a game runs on this exercise. */
function PlayLink({ id }: { id: string }) {
  const [game] =
    Object.entries(settings().games).find(([, parts]) => Object.values(parts).includes(id)) ?? [];
  if (!game) return null;
  return (
    <p>
      {rich("A game runs on this. <link>Play it on your own code</link>.", {
        link: (text) => <a href={siteUrl(`play/${game}/`)}>{text}</a>,
      })}
    </p>
  );
}

/** What a failed verdict says by itself. The tutor, where it is allowed, may then say more. */
function findingOf({ status, adviceId, advice, tests, error }: Verdict) {
  if (status === "passed") return undefined;
  if (adviceId && advice) return { id: adviceId, title: advice };
  const failed = tests.find((test) => test.status !== "passed");
  if (error)
    return { id: `error:${error.explanationId ?? error.name}`, title: error.explanation ?? error.message };
  return (
    failed && {
      id: `test:${failed.said?.id ?? failed.original ?? failed.name}`,
      title: t("This test fails: {name}", { name: failed.name }),
    }
  );
}

/** A finished check: its verdict, and after a failure the tutor. */
export function CheckResult(props: ResultProps & Extract<CheckState, { phase: "done" }>) {
  const { id, now, board, onFix, tutor, verdict, submission, helpers, files } = props;
  const root = useRef<HTMLDivElement>(null);
  const stale = isOutOfDate(submission, now);
  useLayoutEffect(() => {
    if (!stale && root.current) bringIntoView(root.current);
    const finding = findingOf(verdict);
    if (finding) tellFinding({ exercise: id, ...finding });
  }, [verdict]);

  const { language } = submission;
  const source = language === now.language ? now.source : submission.source;
  return (
    <div ref={root} class={stale ? "check-view out-of-date" : "check-view"}>
      {stale && (
        <p class="out-of-date-note">
          <b>{t("Out of date.")}</b>{" "}
          {language === now.language
            ? t("The code has changed since this check.")
            : t("This was your {language} code.", { language: LANGUAGE_NAMES[language] })}
        </p>
      )}
      <VerdictView
        verdict={verdict}
        language={language}
        board={board}
        program={{ language, source, helpers, files }}
        onFix={stale ? undefined : onFix}
      >
        {tutor && verdict.status === "failed" && (
          <Clues
            {...{ ...tutor, submission, verdict, stale, board }}
            exercise={id}
            program={{ ...submission, helpers, files }}
          />
        )}
      </VerdictView>
      {verdict.status === "passed" && <PlayLink id={id} />}
    </div>
  );
}
