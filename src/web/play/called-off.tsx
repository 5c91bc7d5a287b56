import type { Game } from "flipdrop/client";
import type { VNode } from "preact";
import { client } from "../connection.ts";
import { HOME_LINK, linkTo } from "../route.ts";
import { isMe } from "../seats.ts";

/** Leads on from a game that was called off before it began. */
export function AfterCallingOff({ game: { players, rematchOf } }: { game: Game }): VNode {
  const other = players.some(isMe) ? players.find((player) => !isMe(player))?.username : undefined;
  return (
    <div class="stack">
      <a class="button primary" href={HOME_LINK}>
        Start a new game
      </a>
      {rematchOf ? (
        <a class="button" href={client.gameLink(rematchOf)}>
          Back to the last game
        </a>
      ) : (
        other && (
          <a class="button" href={linkTo({ challenge: other })}>
            Challenge them
          </a>
        )
      )}
    </div>
  );
}
