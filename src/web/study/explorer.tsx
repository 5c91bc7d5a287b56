import "./explorer.css";
import {
  displayName,
  type Exploration,
  type ExplorerExample,
  type Game,
  type Query,
} from "flipdrop/client";
import { hasUsualRules } from "flipdrop/engine";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { client } from "../connection.ts";
import { hasUsableToken } from "../identity.ts";
import { linkTo } from "../route.ts";
import { readStored, writeStored } from "../storage.ts";
import { Choice } from "../ui/forms/fields.tsx";
import { explain } from "../ui/requests/action.tsx";
import { useLoaded } from "../ui/requests/use-loaded.ts";
import { describeMove, plural } from "../words.ts";
import { hasUsualStart, type StudyNode } from "./tree.ts";

const PERCENT = 100;
/** A narrower part of a bar has no room for its number. */
const LEAST_LABELLED_PERCENT = 22;
const SCOPES = { public: "Public games", mine: "My games" };
const NOTHING: Exploration = { games: 0, wins: [0, 0], draws: 0, moves: [], examples: [] };

type Scope = keyof typeof SCOPES;

interface ExplorerProps {
  readonly current: StudyNode;
  readonly onPlay: (move: string) => void;
}

/** What was played in this position, how it ended, and some of the games. */
export function Explorer({ current, onPlay }: ExplorerProps): VNode {
  const [scope, setScope] = useState<Scope>(() =>
    readStored("explorerScope") === "mine" ? "mine" : "public",
  );
  const choose = (chosen: Scope): void => {
    writeStored("explorerScope", chosen);
    setScope(chosen);
  };
  const { game, shown } = current;
  const kinds = useLoaded("kinds", () => client.listKinds(), { isCommon: true });
  const maxPlies = kinds.value?.find(({ kind }) => kind === game.kind)?.explorerPlies ?? 0;
  const isUsual = hasUsualRules(game) && hasUsualStart(current);
  return (
    <section class="card stack explorer" aria-label="Explorer">
      <h2>Explorer</h2>
      {!isUsual && <p class="muted">It counts only games with the usual rules and start.</p>}
      {isUsual && (
        <Choice
          legend="Count"
          values={Object.keys(SCOPES) as Scope[]}
          chosen={scope}
          onChoose={choose}
        >
          {(value) => SCOPES[value]}
        </Choice>
      )}
      {isUsual &&
        kinds.value &&
        (shown.ply > maxPlies ? (
          <p class="muted">It follows games for their first {maxPlies} moves.</p>
        ) : (
          <Played
            game={shown}
            query={{ kind: game.kind, moves: current.transcript, scope }}
            onPlay={onPlay}
          />
        ))}
    </section>
  );
}

function Played({
  game,
  query,
  onPlay,
}: { game: Game; query: Query<"explore"> } & Pick<ExplorerProps, "onPlay">): VNode {
  const { kind, moves, scope } = query;
  const { value, error } = useLoaded(`explorer ${JSON.stringify(query)}`, async (signal) =>
    scope === "mine" && !hasUsableToken() ? NOTHING : client.explore({ ...query, signal }),
  );
  if (!value) return <p class="muted played">{error ? explain(error) : "Loading…"}</p>;
  if (value.games === 0)
    return <p class="muted played">No finished game has reached this position.</p>;
  return (
    <div class="stack played" data-repeatable>
      <table>
        <thead>
          <tr>
            <th scope="col">Move</th>
            <th scope="col">Games</th>
            <th scope="col">
              {game.players[0].name} / draw / {game.players[1].name}
            </th>
          </tr>
        </thead>
        <tbody>
          {value.moves.map(({ move, equivalents, ...counts }) => (
            <tr key={move}>
              <th scope="row">
                <button
                  type="button"
                  aria-label={`Play ${describeMove(game, move)}`}
                  onClick={() => onPlay(move)}
                >
                  {move}
                </button>
                {equivalents.length > 0 && <small> or {equivalents.join(", ")}</small>}
              </th>
              <Results game={game} counts={counts} />
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">All</th>
            <Results game={game} counts={value} />
          </tr>
        </tfoot>
      </table>
      <ul class="examples" aria-label="Example games">
        {value.examples.map((example) => (
          <li key={example.id}>
            <Example example={example} />
          </li>
        ))}
      </ul>
      {scope === "mine" && moves && (
        <a class="link" href={linkTo({ games: "finished", kind, moves })}>
          See all in My games
        </a>
      )}
    </div>
  );
}

function Results({
  game,
  counts,
}: {
  game: Game;
  counts: Pick<Exploration, "games" | "wins" | "draws">;
}): VNode {
  const { games, wins, draws } = counts;
  const [first, second] = game.players;
  const words = `${first.name} won ${wins[0]}, ${second.name} won ${wins[1]}, ${plural(draws, "draw")}`;
  return (
    <>
      <td>{games.toLocaleString("en")}</td>
      <td>
        <div class="results" role="img" aria-label={words} title={words}>
          {[wins[0], draws, wins[1]].map((count, index) => {
            const percent = Math.round((PERCENT * count) / games);
            const color = [first.color, "var(--line)", second.color][index];
            return (
              <span key={index} hidden={count === 0} style={{ flexGrow: count, background: color }}>
                {percent >= LEAST_LABELLED_PERCENT && <small>{percent}%</small>}
              </span>
            );
          })}
        </div>
      </td>
    </>
  );
}

function Example({ example }: { example: ExplorerExample }): VNode {
  const { id, players, result, event, date, move } = example;
  const points = result?.score?.join("–") ?? ["1–0", "0–1"][result?.winner ?? -1] ?? "½–½";
  return (
    <a href={client.gameLink(id)}>
      <b>{players.map(displayName).join(" vs ")}</b>
      <span>{points}</span>
      <small>{[event, date].filter(Boolean).join(" · ")}</small>
      <small>{move}</small>
    </a>
  );
}
