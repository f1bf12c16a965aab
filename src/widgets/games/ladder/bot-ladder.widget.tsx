import { useState } from "preact/hooks";
import { BOTS } from "../../../games/reversi/bots.ts";
import { announce } from "../../page/announce.ts";
import { Icon } from "../../page/Icon.tsx";
import { useWork } from "../../store/index.ts";
import { GameFrame, Status } from "../GameFrame.tsx";
import { Options } from "../Options.tsx";
import { chooseMove } from "../reversi/rules.ts";
import { useReferee } from "../rules/use-referee.ts";
import { climb, type LadderGame } from "./climb.ts";
import { outcomeWords, Replay } from "./Replay.tsx";
import "./ladder.css";

const RULES = [{ name: chooseMove.name, about: "The bot that climbs. The built-in one is greedy." }];
const LENGTHS = { 2: "2", 10: "10", 30: "30" };

function tally(games: LadderGame[], each: number) {
  const count = (result: LadderGame["result"]) => games.filter((game) => game.result === result).length;
  const [won, drawn, lost] = [count("won"), count("drawn"), count("lost")];
  return { won, drawn, lost, beaten: games.length === each && won > lost };
}

export default function BotLadder() {
  const referee = useReferee("ladder", RULES);
  const ready = useWork((_, ready) => ready);
  const [length, setLength] = useState("10");
  const [run, setRun] = useState({ each: 10, own: false, games: [] as LadderGame[], ending: "" });
  const [shown, setShown] = useState<LadderGame>();
  const against = (id: string, games = run.games) => games.filter(({ rival }) => rival.id === id);

  function start() {
    const fresh = { each: Number(length), own: referee.usesOwnCode(), games: [] as LadderGame[], ending: "" };
    setRun(fresh);
    setShown(undefined);
    void referee.perform(async (play) => {
      const trouble = await climb(referee, play, fresh.each, (game) => {
        fresh.games = [...fresh.games, game];
        setRun({ ...fresh });
        // The first forfeit opens by itself, since the rest are likely to have the same cause.
        if (game.trouble) setShown((open) => open ?? game);
      });
      const beaten = BOTS.filter(({ id }) => tally(against(id, fresh.games), fresh.each).beaten).length;
      const ending =
        trouble?.why ?? `${fresh.own ? "Your" : "The built-in"} bot beat ${beaten} of ${BOTS.length} rungs.`;
      setRun({ ...fresh, ending });
      announce(ending);
    });
  }

  function stop() {
    referee.stop();
    setRun({ ...run, ending: "Stopped." });
  }

  const total = run.each * BOTS.length;
  const invitation =
    ready && referee.usesOwnCode()
      ? "How high can your bot climb?"
      : "A greedy bot stands in until you write your own.";
  return (
    <GameFrame title="The bot ladder" referee={referee} ready={ready}>
      <div class="ladder-head">
        <Status referee={referee}>
          {referee.busy
            ? `Playing game ${Math.min(run.games.length + 1, total)} of ${total}…`
            : run.ending || invitation}
        </Status>
        <Options<string> label="Games a rung" options={LENGTHS} value={length} onChange={setLength} />
        <button
          type="button"
          class="button primary"
          onClick={() => ready && (referee.busy ? stop() : start())}
        >
          <Icon name={referee.busy ? "stop" : "play"} /> {referee.busy ? "Stop" : "Climb the ladder"}
        </button>
      </div>
      <progress aria-label="Games played" max={total} value={run.games.length} />
      <table class="ladder">
        <thead>
          <tr>
            <th scope="col">Rung</th>
            <th scope="col">Won</th>
            <th scope="col">Drawn</th>
            <th scope="col">Lost</th>
            <th scope="col">Replay a game</th>
          </tr>
        </thead>
        <tbody>
          {BOTS.toReversed().map(({ id, name, about }) => {
            const games = against(id);
            const { beaten, ...counts } = tally(games, run.each);
            return (
              <tr key={id} data-rung={id}>
                <th scope="row">
                  {name} {beaten && <span class="badge good">Beaten</span>}
                  <span class="muted">{about}</span>
                </th>
                {Object.entries(counts).map(([result, count]) => (
                  <td key={result} data-count={result}>
                    {games.length > 0 ? count : "–"}
                  </td>
                ))}
                <td class="ladder-games">
                  {games.map((game) => (
                    <button
                      key={game.number}
                      type="button"
                      data-result={game.result}
                      aria-label={`Game ${game.number + 1} against ${name}: ${outcomeWords(game)}`}
                      title={game.forfeit ?? outcomeWords(game)}
                      aria-pressed={game === shown}
                      onClick={() => setShown(game)}
                    >
                      {game.forfeit ? "!" : game.result[0]?.toUpperCase()}
                    </button>
                  ))}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {shown && <Replay key={`${shown.rival.id} ${shown.number}`} game={shown} />}
    </GameFrame>
  );
}
