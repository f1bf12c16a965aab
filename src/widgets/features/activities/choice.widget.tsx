import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../../text/translate.ts";
import { Html } from "../../page/Html.tsx";
import { type ActivityProps, DoneStamp, Reply, useActivity } from "./activity.tsx";
import { ChoiceOptions, type Option } from "./ChoiceOptions.tsx";
import { findPick, wordingsOf, wordsOf } from "./pick.ts";

export default function Choice({ options, ...activity }: ActivityProps & { options: Option[] }) {
  const { done, answer, pick, record, recordTry } = useActivity(activity);
  const list = useRef<HTMLOListElement>(null);
  const [clicked, setClicked] = useState<Option[]>([]);
  const [picked, setPicked] = useState<Option>();
  const tried = picked ? [picked, ...clicked] : clicked;
  const last = tried.at(-1);

  useLayoutEffect(() => {
    // Options that read alike are told apart by whether the pick was right.
    const buttons = [...(list.current?.querySelectorAll<HTMLElement>(":scope > li > button") ?? [])];
    const wordings = buttons.map((button, index) =>
      options[index]?.correct === done ? wordingsOf(button) : [],
    );
    const elsewhere = options.find(
      (option) => option.correct === done && pick !== undefined && option.pick === pick,
    );
    setPicked(answer === undefined ? undefined : (options[findPick(answer, wordings) ?? -1] ?? elsewhere));
  }, [answer, pick, done, options]);

  function choose(option: Option, button: HTMLElement): void {
    setClicked([...tried, option]);
    // Work from before first tries were kept: an answer that is not done was wrong, and done counts as right.
    recordTry(done || (option.correct && answer === undefined));
    // Reading the other options' reasons afterwards does not replace a right answer.
    if (option.correct || !done) record(option.correct, wordsOf(button), option.pick);
  }

  return (
    <>
      <DoneStamp done={done} />
      <ChoiceOptions options={options} marked={tried} list={list} onChoose={choose} />
      <Reply
        heading={last && (last.correct ? t("Yes.", {}, "a right answer") : t("Not that one."))}
        right={last?.correct}
      >
        {last && <Html html={last.why} />}
      </Reply>
    </>
  );
}
