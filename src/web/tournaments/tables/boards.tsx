import { seatName, type Tournament } from "flipdrop/client";
import type { VNode } from "preact";
import { client } from "../../connection.ts";
import { useLatest } from "../../play/use-game.ts";
import { Disc } from "../../ui/board/disc.tsx";
import { GameThumbnail } from "../../ui/board/thumbnail.tsx";

const MAX_BOARDS = 12;

/** The first of the games in play, live. */
export function Boards({
  tournament: { playing },
  most = MAX_BOARDS,
}: {
  tournament: Tournament;
  most?: number;
}): VNode | null {
  if (playing.length === 0) return null;
  return (
    <section class="card stack in-play" aria-label="In play">
      <h2>In play{playing.length > most && `: ${most} of ${playing.length}`}</h2>
      <ul class="boards">
        {playing.slice(0, most).map((id) => (
          <LiveBoard key={id} id={id} />
        ))}
      </ul>
    </section>
  );
}

function LiveBoard({ id }: { id: string }): VNode {
  const game = useLatest(id);
  return (
    <li>
      {game && (
        <a class={game.kind} href={client.gameLink(id)}>
          <GameThumbnail game={game} />
          {game.players.map(({ seat, color }) => (
            <span key={seat} class="side" aria-current={seat === game.turn}>
              <Disc seat={seat} color={color} />
              <bdi>{seatName(game, seat)}</bdi>
              <span>{game.score?.[seat]}</span>
            </span>
          ))}
        </a>
      )}
    </li>
  );
}
