import type { Game, GameEvent } from "flipdrop/client";
import type { VNode } from "preact";
import { mySeats } from "../identity.ts";
import { useTitle } from "../route.ts";
import { describeLastMove, describeMove, describeStatus, nameOf } from "../words.ts";

interface StatusProps {
  readonly game: Game;
  /** The game as of the ply on the board. */
  readonly shown: Game;
  readonly news: GameEvent | undefined;
  readonly hint: string | undefined;
}

/** What has just happened and what comes next. Screen readers hear every change. */
export function Status({ game, shown, news, hint }: StatusProps): VNode {
  const status = describeStatus(game);
  useTitle(status);
  const isLive = shown === game;
  const isWatching = game.status === "playing" && mySeats(game).length === 0;
  const notice = hint ? `Try ${describeMove(game, hint)}.` : describeNotice(game, news);
  return (
    <div class="status" role="status">
      <h2>{isLive ? status : `Move ${shown.ply} of ${game.ply}`}</h2>
      <p class="muted">
        {describeLastMove(shown)} {isWatching && "You are watching."}
      </p>
      {notice && <p class="notice">{notice}</p>}
    </div>
  );
}

function describeNotice(game: Game, news: GameEvent | undefined): string | undefined {
  const { offer, clock, turn } = game;
  if (offer) {
    const request = offer.type === "draw" ? "offered a draw" : "asked to take back a move";
    return `${nameOf(game, offer.by)} ${request}.`;
  }
  if (game.rematchId) return "A rematch is set up.";
  if (news?.seat !== undefined) {
    if (news.type === "declined") return `${nameOf(game, news.seat)} declined the ${news.offer}.`;
    if (news.type === "taken-back") return `${nameOf(game, news.seat)} took back a move.`;
  }
  if (turn !== null && clock?.started[turn] === false) {
    return "Each clock starts after its player’s first move.";
  }
  return undefined;
}
