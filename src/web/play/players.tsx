import { formatClock, type Game, type Seat, seatName } from "flipdrop/client";
import type { VNode } from "preact";
import { client } from "../connection.ts";
import { Disc } from "../ui/board/disc.tsx";
import { useTick } from "../ui/use-tick.ts";
import { isYou } from "../words.ts";

const LOW_TIME_MS = 15_000;

interface PlayersProps {
  readonly game: Game;
  readonly shown: Game;
  /** Gives the address of a username's profile. Without it, no name is a link. */
  readonly profileLink?: (username: string) => string;
}

/** Both players: the count as of the `shown` ply, and the clocks as they stand in `game`. */
export function Players({ game, shown, profileLink }: PlayersProps): VNode {
  return (
    <ul class="players" aria-label="Players">
      {game.players.map(({ seat, name, username, color, joined, rating, ratingChange, level }) => (
        <li
          key={seat}
          aria-current={seat === (shown.turn ?? (shown.ruling ?? shown.result)?.winner)}
        >
          <span class="swatch">
            <Disc seat={seat} color={color} />
          </span>
          <span class="who">
            {profileLink && username && seatName(game, seat).startsWith("@") ? (
              <a class="link" href={profileLink(username)} title={name}>
                @{username}
              </a>
            ) : (
              <b dir="auto">{seatName(game, seat)}</b>
            )}
            <small>
              <Clock game={game} seat={seat} />
              {rating !== undefined && (
                <Rated rating={rating} change={level ? undefined : ratingChange} />
              )}
              {isYou(game, seat) && "You"}
              {!joined && !game.result && "Awaited"}
            </small>
          </span>
          {shown.score && game.status !== "waiting" && (
            <b class="count">
              <span class="unseen">Count: </span>
              {shown.score[seat]}
            </b>
          )}
        </li>
      ))}
    </ul>
  );
}

function Rated({ rating, change }: { rating: number; change: number | undefined }): VNode {
  return (
    <span class="rated">
      {rating}{" "}
      {change !== undefined && (
        <b data-loss={change < 0}>{change < 0 ? `−${-change}` : `+${change}`}</b>
      )}{" "}
    </span>
  );
}

function Clock({ game, seat }: { game: Game; seat: Seat }): VNode | null {
  const isRunning = game.turn === seat && game.clock?.started[seat] === true;
  useTick(isRunning);
  const leftMs = client.clock.timeLeftMs(game, seat);
  if (leftMs === null) return null;
  return (
    <span role="timer" data-low={leftMs === 0 || (isRunning && leftMs < LOW_TIME_MS)}>
      {formatClock(leftMs)}
    </span>
  );
}
