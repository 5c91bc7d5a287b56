import "./ratings.css";
import type { Kind, Profile, Rating, RatingPoint } from "flipdrop/client";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { client } from "../connection.ts";
import { GAMES } from "../games.ts";
import { GameList, useGameList } from "../games-list/game-list.tsx";
import { linkTo, route, useTitle } from "../route.ts";
import { playerId } from "../seats.ts";
import { Pager } from "../ui/navigation.tsx";
import { NotLoaded } from "../ui/requests/not-loaded.tsx";
import { useLoaded } from "../ui/requests/use-loaded.ts";
import { plural } from "../words.ts";

const GAMES_PER_PAGE = 10;
/** Unlisted games change a rating too, and no list shows those. */
const REFRESH_MS = 10_000;
const GRAPH = { width: 300, height: 90, left: 36, below: 18 };
/** The graph's scale runs between multiples of this. */
const GRID_STEP = 50;

/** What anybody may see of a player. */
export function PlayerPage({ name }: { name: string }): VNode {
  // Once found, the player is followed by their id, which outlasts a change of username.
  const id = useRef<string | undefined>(undefined);
  const {
    value: profile,
    error,
    reload,
  } = useLoaded(`player ${name}`, (signal) => client.players.get(id.current ?? name, { signal }), {
    refreshMs: REFRESH_MS,
  });
  id.current ??= profile?.playerId;
  if (!profile) return <NotLoaded what="player" error={error} />;
  return <ProfileView profile={profile} onGameEnd={reload} />;
}

function ProfileView({ profile, onGameEnd }: { profile: Profile; onGameEnd: () => void }): VNode {
  const { playerId: id, username, ratings, history, record } = profile;
  const title = username ? `@${username}` : "A player without a username";
  useTitle(title);
  const games = useGameList({
    player: id,
    cursor: route.value.get("cursor") ?? undefined,
    limit: GAMES_PER_PAGE,
  });
  const ended = games.value?.games.flatMap((game) => (game.result ? game.id : [])).join();
  useEffect(() => {
    if (ended) onGameEnd();
  }, [ended]);
  return (
    <main class="stack narrow">
      <div class="card spread">
        <h1>{title}</h1>
        {id !== playerId.value && profile.challenges === "anyone" && (
          <a class="button primary" href={linkTo({ challenge: username ?? id })}>
            Challenge
          </a>
        )}
      </div>
      <div class="ratings">
        {(Object.keys(GAMES) as Kind[]).map((kind) => (
          <section key={kind} class="card stack" aria-label={GAMES[kind].title}>
            <h2>{GAMES[kind].title}</h2>
            <Figure {...(ratings[kind] as Rating)} />
            <RatingGraph points={history[kind] ?? []} />
          </section>
        ))}
      </div>
      <section class="card stack" aria-label="Public games">
        <h2>Public games</h2>
        <p>
          {record.wins} won, {record.draws} drawn, {record.losses} lost
        </p>
        <GameList list={games}>None yet.</GameList>
        <Pager labels={["Newest", "Older"]} next={games.value?.next} />
      </section>
    </main>
  );
}

function Figure({ rating, deviation, games, provisional }: Rating): VNode {
  if (games === 0) return <p class="muted">No rated games yet.</p>;
  return (
    <p>
      <b class="figure">{rating}</b>{" "}
      <small>
        ± {deviation}, {plural(games, "game")}
        {provisional && ", provisional"}
      </small>
    </p>
  );
}

function RatingGraph({ points }: { points: readonly RatingPoint[] }): VNode | null {
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last) return null;
  const { width, height, left, below } = GRAPH;
  const ratings = points.map(({ rating }) => rating);
  const low = Math.floor(Math.min(...ratings) / GRID_STEP) * GRID_STEP;
  const high = (Math.floor(Math.max(...ratings) / GRID_STEP) + 1) * GRID_STEP;
  const x = (index: number): number =>
    left + ((width - left) * (index + Number(first === last))) / Math.max(1, points.length - 1);
  const y = (rating: number): number => (height * (high - rating)) / (high - low);
  return (
    <svg
      class="rating-graph"
      viewBox={`0 0 ${width} ${height + below}`}
      role="img"
      aria-label={`Rating graph, from ${first.rating} to ${last.rating}`}
    >
      {[low, high].map((rating) => (
        <g key={rating}>
          <path d={`M${left} ${y(rating)}H${width}`} />
          <text y={y(rating)} dy=".35em">
            {rating}
          </text>
        </g>
      ))}
      <polyline points={ratings.map((rating, index) => `${x(index)},${y(rating)}`).join(" ")} />
      <circle cx={width} cy={y(last.rating)} r="3" />
      <text x={left} y={height + below}>
        {describeDay(first.at)}
      </text>
      <text x={width} y={height + below} text-anchor="end">
        {describeDay(last.at)}
      </text>
    </svg>
  );
}

/** Another player's points are days in UTC, which local time would move to the day before. */
function describeDay(at: string): string {
  return new Date(at).toLocaleDateString(undefined, { dateStyle: "medium", timeZone: "UTC" });
}
