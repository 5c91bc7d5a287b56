import { formatClock, type Game, type GameEvent } from "flipdrop/client";
import type { ComponentChildren, VNode } from "preact";
import { client, isOnline } from "../connection.ts";
import { GAMES } from "../games.ts";
import { isAsked, mySeats, offerToMe } from "../seats.ts";
import { useTick } from "../ui/use-tick.ts";
import {
  describeLastMove,
  describeMove,
  describeOffer,
  describeOverruled,
  describeStatus,
  describeTurn,
  nameOf,
} from "../words.ts";

interface StatusProps {
  /** The game after each ply. */
  readonly history: readonly Game[];
  /** The game as of the ply on the board. */
  readonly shown: Game;
  readonly news: GameEvent | undefined;
  readonly rematch?: Game | undefined;
  readonly hint?: string | undefined;
  readonly inFlight: string | undefined;
  /** Why a visitor who came to play has no seat. */
  readonly turnedAway?: string | undefined;
  /** A review's word on the move that follows the shown ply. It takes the place of the last move. */
  readonly children?: ComponentChildren;
}

/** What has just happened and what comes next. Screen readers hear every change. */
export function Status(props: StatusProps): VNode {
  const { history, shown, turnedAway, children } = props;
  const game = history.at(-1) as Game;
  const isWatching = game.status === "playing" && mySeats(game).length === 0;
  const notice = describeOverruled(game) ?? describeNotice(game, props) ?? turnedAway;
  return (
    <div class="status" role="status">
      <h2>
        {shown === game
          ? describeTurn(game)
          : `Move ${shown.ply + (children ? 1 : 0)} of ${game.ply}`}
      </h2>
      {children || (
        <p class="muted last">
          {describeLastMove(shown)} {isWatching && "You are watching."}{" "}
          {GAMES[game.kind].explainScore?.(shown)}
          <FirstMove game={game} />
        </p>
      )}
      {notice && <p class={offerToMe(game) ? "unseen" : "notice"}>{notice}</p>}
    </div>
  );
}

function FirstMove({ game }: { game: Game }): VNode | null {
  const leftMs = client.clock.firstMoveLeftMs(game);
  useTick(leftMs !== null);
  if (leftMs === null) return null;
  return (
    <b class="first-move">
      First move within <span aria-live="off">{formatClock(leftMs)}</span>, or it is off.
    </b>
  );
}

function describeNotice(
  game: Game,
  { history, news, rematch, hint, inFlight }: StatusProps,
): string | undefined {
  if (game.offer) return `${describeOffer(game, game.offer)}.`;
  if (inFlight && !isOnline.value)
    return `Your move, ${describeMove(game, inFlight)}, is sent once the connection is back.`;
  if (hint) return `Try ${describeMove(game, hint)}.`;
  if (rematch?.status === "waiting")
    return isAsked(rematch) ? `${describeStatus(rematch)}.` : "A rematch has been asked for.";
  if (rematch?.result?.reason === "aborted") return `${describeTurn(rematch)}.`;
  if (game.rated && game.result && game.ply < 2)
    return "No rating changes: a game counts once both sides have moved.";
  if (news?.seat !== undefined) {
    if (news.type === "declined") return `${nameOf(game, news.seat)} declined the ${news.offer}.`;
    if (news.type === "taken-back") return `${nameOf(game, news.seat)} took back a move.`;
  }
  // A bot answers at once, and what followed the player's own move must not go unread.
  const before = history.at(-2);
  const isAnswered =
    before?.lastMove?.announcements.length &&
    game.lastMove &&
    game.players[game.lastMove.seat].level;
  return isAnswered ? `Before that: ${describeLastMove(before)}` : undefined;
}
