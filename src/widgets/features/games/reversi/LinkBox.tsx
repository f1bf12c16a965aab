import { useRef, useState } from "preact/hooks";
import { writeLink } from "../../../../games/reversi/link.ts";
import { replay } from "../../../../games/reversi/record.ts";
import { t } from "../../../../text/translate.ts";
import { announce } from "../../../page/announce.ts";
import { page, rootUrl } from "../../../page/site.ts";
import type { ReversiStage } from "../saved-games.ts";

/** Nothing, if wrong rules have led the game where the true ones could not follow. */
function linkTo(stages: ReversiStage[]): string | undefined {
  const moves = stages.flatMap(({ move }) => (move?.spot ? [move.spot] : []));
  const [truly, shown] = [replay(moves)?.at(-1), stages.at(-1)];
  if (String(truly?.board) !== String(shown?.board) || (truly?.turn ?? null) !== shown?.turn)
    return undefined;
  return `${rootUrl()}${page().localeFolder}play/reversi/index.html${writeLink(moves)}`;
}

function isOnThisComputer(link: string): boolean {
  const { protocol, hostname } = new URL(link);
  return protocol === "file:" || /^(localhost|127\.[\d.]+|\[::1\])$/.test(hostname);
}

interface Props {
  stages: ReversiStage[];
  /** Whether there is a move for the friend to see. */
  sending: boolean;
  onOpen: (link: string) => void;
}

/** Playing a friend far away: the link to send, and a place for the one that comes back. */
export function LinkBox({ stages, sending, onOpen }: Props) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<{ link: string; words: string }>();
  const [pasted, setPasted] = useState("");
  const link = sending ? linkTo(stages) : undefined;

  async function copy(link: string) {
    field.current?.select();
    let words = t("Copied.");
    try {
      await navigator.clipboard.writeText(link);
    } catch {
      words = t("The link is selected. Press Ctrl+C to copy it.");
    }
    setCopied({ link, words });
    announce(words);
  }

  function open(event: Event) {
    event.preventDefault();
    onOpen(pasted);
  }

  return (
    <div class="link-box">
      {!sending && (
        <p class="game-note">
          {t("Make your move, and you get a link to send. The link holds the whole game.")}
        </p>
      )}
      {sending && !link && (
        <p class="notice warn">
          {t(
            "This game has broken the true rules, so it cannot be sent. Undo the move, or use the built-in rules.",
          )}
        </p>
      )}
      {link && (
        <div class="link-line">
          <label class="field">
            {t("Send this link to your friend")}
            <input ref={field} readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
          </label>
          <button type="button" class="button primary" onClick={() => copy(link)}>
            {t("Copy")}
          </button>
          <p class="game-note">
            {copied?.link === link && <strong>{copied.words} </strong>}
            {isOnThisComputer(link) &&
              t(
                "This copy of the course is on your computer, so your friend must paste the link into the box below, in their own copy.",
              )}
          </p>
        </div>
      )}
      <form class="link-line" onSubmit={open}>
        <label class="field">
          {t("Paste a link from your friend")}
          <input required value={pasted} onInput={(event) => setPasted(event.currentTarget.value)} />
        </label>
        <button type="submit" class="button">
          {t("Open", {}, "button")}
        </button>
      </form>
    </div>
  );
}
