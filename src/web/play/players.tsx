import type { Game, Seat } from "flipdrop/client";
import type { VNode } from "preact";
import { useEffect, useReducer } from "preact/hooks";
import { msUntil } from "../connection.ts";
import { Disc } from "../ui/disc.tsx";
import { isYou } from "../words.ts";

const TICK_MS = 200;
const LOW_TIME_MS = 15_000;

/** Both players: the count as of the `shown` ply, and the clocks as they stand in `game`. */
export function Players({ game, shown }: { game: Game; shown: Game }): VNode {
  return (
    <ul class="players" aria-label="Players">
      {game.players.map(({ seat, name, color, joined }) => (
        <li key={seat} aria-current={seat === (shown.turn ?? shown.result?.winner)}>
          <span class="swatch">
            <Disc seat={seat} color={color} />
          </span>
          <span class="who">
            <b dir="auto">{name}</b>
            <small>
              <Clock game={game} seat={seat} />
              {isYou(game, seat) && "You"}
              {!joined && "Awaited"}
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

function Clock({ game, seat }: { game: Game; seat: Seat }): VNode | null {
  const { clock, turn, result } = game;
  const deadline = turn === seat && clock?.started[seat] ? clock.deadline : null;
  const [, tick] = useReducer((ticks: number) => ticks + 1, 0);
  useEffect(() => {
    const timer = deadline ? setInterval(tick, TICK_MS) : undefined;
    return () => clearInterval(timer);
  }, [deadline]);

  if (!clock) return null;
  const leftMs = Math.min(clock.remainingMs[seat], deadline ? msUntil(deadline) : Infinity);
  const hasFlagged = result?.reason === "timeout" && result.winner !== seat;
  return (
    <span role="timer" data-low={hasFlagged || (deadline !== null && leftMs < LOW_TIME_MS)}>
      {formatTime(hasFlagged ? 0 : leftMs)}
    </span>
  );
}

function formatTime(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  const pad = (part: number): string => String(part % 60).padStart(2, "0");
  return `${hours ? `${hours}:${pad(minutes)}` : minutes}:${pad(seconds)}`;
}
