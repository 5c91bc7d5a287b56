import {
  forSpreadsheet,
  type Kind,
  type Leaderboard,
  readClockFields,
  USUAL_SEEK,
} from "flipdrop/client";
import type { VNode } from "preact";
import { client } from "../connection.ts";
import { GAMES } from "../games.ts";
import { route, useTitle } from "../route.ts";
import { playerId } from "../seats.ts";
import { Button } from "../ui/button.tsx";
import { CopyLink, LoopbackHint } from "../ui/copy-link.tsx";
import { CLOCKS } from "../ui/forms/game-fields.tsx";
import { Pager, Select } from "../ui/navigation.tsx";
import { explain, Failure, useAction } from "../ui/requests/action.tsx";
import { NotLoaded } from "../ui/requests/not-loaded.tsx";
import { useLoaded } from "../ui/requests/use-loaded.ts";
import { saveFile } from "../ui/save-file.ts";
import { describeClock } from "../words.ts";
import { poolLink, seekLink, type Terms } from "./links.ts";
import { isFor, useSeeks } from "./waiting-players.ts";

const PAGE_SIZE = 100;
const REFRESH_MS = 5000;

/** A pool's table, and the ways to play in it. */
export function PoolScreen(): VNode {
  const fields = route.value;
  const pool = fields.get("pool")?.trim();
  const kind = (fields.get("kind") ?? USUAL_SEEK.kind) as Kind;
  if (!pool || !Object.hasOwn(GAMES, kind)) return <NotLoaded what="pool" error="missing" />;
  return <Pool terms={{ kind, clock: readClockFields(fields), rated: true, pool }} />;
}

function Pool({ terms }: { terms: Terms & { pool: string } }): VNode {
  const { kind, clock, pool } = terms;
  useTitle(pool);
  const cursor = route.value.get("cursor") ?? undefined;
  const { value: page, error } = useLoaded(
    `pool ${kind} ${cursor} ${pool}`,
    (signal) => client.players.leaderboard({ kind, pool, cursor, limit: PAGE_SIZE, signal }),
    { refreshMs: REFRESH_MS },
  );
  const waiting = useSeeks(pool).find((seek) => isFor(seek, terms))?.count ?? 0;
  const action = useAction();
  const clocks = new Map([...CLOCKS, clock].map((each) => [describeClock(each), each]));

  async function save(): Promise<void> {
    const text = await client.players.leaderboardCsv({ kind, pool });
    saveFile(`leaderboard-${kind}.csv`, forSpreadsheet(text));
  }

  return (
    <main class="card stack narrow pool">
      <h1>{pool}</h1>
      <div class="row">
        <Select
          label="Game"
          value={kind}
          options={Object.entries(GAMES).map(([name, { title }]) => [name, title])}
          linkFor={(chosen) => poolLink({ ...terms, kind: chosen as Kind })}
        />
        <Select
          label="Clock"
          value={describeClock(clock)}
          options={[...clocks.keys()].map((title) => [title, title])}
          linkFor={(chosen) => poolLink({ ...terms, clock: clocks.get(chosen) ?? clock })}
        />
      </div>
      <a class="button primary" href={seekLink(terms)}>
        Play in this pool · {waiting} waiting
      </a>
      {page?.players.length ? (
        <Table players={page.players} />
      ) : (
        <p class="muted">
          {page
            ? "Nobody has finished a rated game here yet."
            : error
              ? explain(error)
              : "Loading…"}
        </p>
      )}
      <Pager labels={["Top", "Next"]} next={page?.next} />
      <Button onPress={() => action.run(save)}>Save as CSV</Button>
      <Failure action={action} />
      <CopyLink label="Link for players and bots" link={poolLink(terms)} />
      <LoopbackHint />
      <small>
        An engine joins with <code>flipdrop connect ENGINE --pool 'LINK'</code>, and a starter bot
        with <code>python3 bot.py 'LINK' NAME</code>. Anybody who knows the pool’s name can play in
        it, and read this table. A rating with “?” has not settled yet.
      </small>
    </main>
  );
}

function Table({ players }: Pick<Leaderboard, "players">): VNode {
  return (
    <table class="ranking">
      <thead>
        <tr>
          <th>Rank</th>
          <th class="name">Player</th>
          <th>Rating</th>
          <th>
            <abbr title="Wins, draws and losses">W–D–L</abbr>
          </th>
        </tr>
      </thead>
      <tbody>
        {players.map(({ rank, playerId: id, name, rating, provisional, wins, draws, losses }) => (
          <tr key={id} aria-current={id === playerId.value}>
            <td>{rank}</td>
            <td class="name">@{name}</td>
            <td>
              {rating}
              {provisional && "?"}
            </td>
            <td>{[wins, draws, losses].join("–")}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
