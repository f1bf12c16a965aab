import { useLayoutEffect, useRef } from "preact/hooks";
import { literal } from "../../../languages/literal.ts";
import type { Step } from "../../../languages/program.ts";
import type { Value } from "../../../languages/value.ts";
import { clipped } from "../../../text/clipped.ts";
import { rich, t } from "../../../text/translate.ts";
import { NO_TRANSLATE } from "../../page/no-translate.ts";
import { boardOf, isDrawn, type ValueStyle, ValueView } from "../output/ValueView.tsx";
import { Words } from "../output/Words.tsx";
import { answersTo, type TracedCall } from "./calls.ts";
import { type VariableRow, variableRowsOf } from "./variable-rows.ts";

const MOST_FRAMES = 10;
const MOST_ANSWERS = 9;

/** A value at a glance: a little board, or a few characters. */
function Glimpse({ value, reading }: { value: Value; reading: ValueStyle }) {
  if (boardOf(value, reading)) return <ValueView value={value} {...reading} size="tiny" />;
  const text = literal(value, reading.language);
  return <>{clipped(text, 24)}</>;
}

function CallText({ call, reading }: { call: TracedCall; reading: ValueStyle }) {
  return (
    <span class="call-text" {...NO_TRANSLATE}>
      <b>{call.name}</b>(
      {call.arguments.map(({ name, value }, i) => [
        i > 0 && ", ",
        name === "self" || name === "this" ? name : <Glimpse key={name} value={value} reading={reading} />,
      ])}
      )
    </span>
  );
}

function aliasNote(kind: "list" | "object", count: number): string {
  return kind === "list"
    ? t("One list with {count, plural, one {# name} other {# names}}.", { count })
    : t("One object with {count, plural, one {# name} other {# names}}.", { count });
}

function VariableRowView({ row, reading }: { row: VariableRow; reading: ValueStyle }) {
  const { names, value, change, was, sameAs, notes } = row;
  const kind = Array.isArray(value) ? "list" : "object";
  const showOld = was !== undefined && !isDrawn(value, reading) && !sameAs;
  return (
    <div class={change ? "variable changed" : "variable"}>
      <dt {...NO_TRANSLATE}>
        {names.map((name) => (
          <code key={name} {...NO_TRANSLATE}>
            {name}
          </code>
        ))}
      </dt>
      <dd>
        {sameAs ? (
          <span class="aside">
            <Words
              text={t(
                "{kind, select, list {the same list as `{name}` in `{call}`} other {the same object as `{name}` in `{call}`}}",
                { kind, name: sameAs.name, call: sameAs.call },
              )}
            />
          </span>
        ) : (
          <ValueView value={value} against={was} {...reading} size="small" />
        )}
        {change && (
          <span class="tag">
            {showOld
              ? rich(
                  "was {value}",
                  {
                    value: (
                      <code {...NO_TRANSLATE}>
                        <Glimpse value={was} reading={reading} />
                      </code>
                    ),
                  },
                  "a variable's last value",
                )
              : change === "new"
                ? t("new", {}, "variable")
                : t("changed", {}, "variable")}
          </span>
        )}
        {[...(names.length > 1 ? [aliasNote(kind, names.length)] : []), ...notes].map((note) => (
          <p key={note} class="variable-note">
            <Words text={note} />
          </p>
        ))}
      </dd>
    </div>
  );
}

interface Props {
  steps: Step[];
  index: number;
  calls: Map<number, TracedCall>;
  /** The code that was stepped through. */
  code: string;
  reading: ValueStyle;
}

/** The calls in progress, each under the one that made it, with their variables and the answers they have had. */
export function CallStack({ steps, index, calls, code, reading }: Props) {
  const list = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const [box, current] = [list.current, list.current?.querySelector<HTMLElement>(".current")];
    if (box && current) box.scrollTop = Math.min(current.offsetTop, box.scrollHeight);
  }, [index]);

  const step = steps[index] as Step;
  const { stack } = step;
  const innermost = stack.at(-1);
  const open = stack.filter((frame, depth) => depth === 0 || frame === innermost);
  const variableRows = variableRowsOf(open, steps[index - 1]);
  // Earlier cells leave many names behind, which must not bury the ones that this code uses.
  const words = new Set(code.split(/[^\p{L}\d_$]+/u));
  const matters = ({ names }: VariableRow) => Number(names.some((name) => words.has(name)));
  variableRows.get(stack[0]?.id ?? 0)?.sort((a, b) => matters(b) - matters(a));
  const hidden = Math.max(0, stack.length - MOST_FRAMES);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <section ref={list} class="call-stack" aria-label={t("Calls and variables")} tabIndex={0}>
      {stack.map((frame, depth) => {
        if (hidden > 0 && depth >= 2 && depth < 2 + hidden) {
          return (
            depth === 2 && (
              <p class="aside">
                … {t("{count, plural, one {# more call} other {# more calls}}", { count: hidden })} …
              </p>
            )
          );
        }
        const call = calls.get(frame.id);
        const answers = depth > 0 || frame === innermost ? answersTo(call, index) : [];
        const held = variableRows.get(frame.id) ?? [];
        const indent = depth < 2 + hidden ? depth : depth - hidden;
        return (
          <div
            key={frame.id}
            class={frame === innermost ? "frame current" : "frame"}
            style={`--depth:${indent}`}
          >
            <p class="frame-heading">
              {call && depth > 0 ? <CallText call={call} reading={reading} /> : <b>{t("Top level")}</b>}
              {frame !== innermost && (
                <span class="aside">{t("waits at line {line}", { line: frame.line })}</span>
              )}
            </p>
            {held.length > 0 && (
              <dl>
                {held.map((row) => (
                  <VariableRowView key={row.names[0]} row={row} reading={reading} />
                ))}
              </dl>
            )}
            {stack.length === 1 && held.length + answers.length === 0 && (
              <p class="aside">{t("No variables yet.")}</p>
            )}
            {answers.length > 0 && (
              <ul class="answers" aria-label={t("Answers that have come back")}>
                {answers.length > MOST_ANSWERS && <li>…</li>}
                {answers.slice(-MOST_ANSWERS).map((answer) => (
                  <li key={answer.endsAt} class={answer.endsAt === index - 1 ? "fresh" : undefined}>
                    <CallText call={answer} reading={reading} /> →{" "}
                    <b {...NO_TRANSLATE}>
                      <Glimpse value={answer.returned ?? null} reading={reading} />
                    </b>
                  </li>
                ))}
              </ul>
            )}
            {frame === innermost && step.event === "return" && (
              <div class="frame-return">
                <span class="tag">↑ {t("returns", {}, "before the value that a call returns")}</span>
                <ValueView value={step.returned ?? null} {...reading} size="small" />
              </div>
            )}
          </div>
        );
      })}
    </section>
  );
}
