import { opponentOf, type Seat } from "../board.ts";
import { type OrRefusal, Refusal } from "../refusal.ts";
import { endingBy } from "./ending.ts";
import type { Change, Moment, OfferType } from "./events.ts";
import { type Game, MAX_VERSION_FOR_OFFERS, OFFER_EVENTS_PER_SEAT } from "./game.ts";
import { lastPlacer, takeBack } from "./takeback.ts";
import { actingSeat, refuseIfStale } from "./turn.ts";

export const OFFER_ACTIONS = ["offer", "accept", "decline"] as const;

/** Makes an offer, or answers the opponent's. */
export interface OfferCommand {
  readonly type: OfferType;
  readonly action: (typeof OFFER_ACTIONS)[number];
  /** Picks a side for a player who holds both. */
  readonly seat?: Seat | undefined;
  /** It is meant for the position of this version, and an answer for the offer that stood then. */
  readonly version?: number | undefined;
}

/**
 * Returns the events to store, or a refusal.
 * @param game - A game that is being played.
 * @param seats - The seats that the caller holds.
 * @param now - When the command was received.
 */
export function decideOffer(
  game: Game,
  { type, action, seat: named, version }: OfferCommand,
  seats: readonly Seat[],
  now: Moment,
): OrRefusal<Change[]> {
  const stale = refuseIfStale(game, version, action === "offer" ? "offer" : "answer");
  if (stale) return stale;
  const { rated, tournament } = game.setup;
  if (type === "takeback" && (rated || tournament))
    return new Refusal(
      "not_allowed",
      `A ${tournament ? "tournament's" : "rated"} game has no takebacks.`,
    );
  const standing = game.offer?.type === type ? game.offer : null;
  if (action === "offer") {
    const usual = type === "takeback" ? lastPlacer(game) : game.position.turn;
    const seat = actingSeat(seats, named, usual);
    if (seat instanceof Refusal) return seat;
    // Two offers of a draw that cross are an agreement.
    if (type === "draw" && standing?.by === opponentOf(seat))
      return [endingBy(game, "drawn", seat, now)];
    return makeOffer(game, type, seat, seats, now);
  }

  const seat = actingSeat(seats, named, opponentOf(standing?.by ?? 0));
  if (seat instanceof Refusal) return seat;
  if (!standing || standing.by === seat) {
    return new Refusal(
      "no_offer",
      `Your opponent has no ${type} on offer. An offer lapses with the next move.`,
    );
  }
  if (version !== undefined && version < standing.version) {
    return new Refusal(
      "stale_version",
      `The answer was meant for version ${version}, but the ${type} on offer is a later one, of version ${standing.version}. Get the game and choose again.`,
    );
  }
  if (action === "decline") return [{ type: "declined", at: now.at, seat, offer: type }];
  return type === "draw" ? [endingBy(game, "drawn", seat, now)] : takeBack(game, standing.by, now);
}

function makeOffer(
  game: Game,
  type: OfferType,
  seat: Seat,
  seats: readonly Seat[],
  now: Moment,
): OrRefusal<Change[]> {
  if (game.version >= MAX_VERSION_FOR_OFFERS && game.offerEvents[seat] >= OFFER_EVENTS_PER_SEAT) {
    return new Refusal(
      "not_allowed",
      `The game has ${MAX_VERSION_FOR_OFFERS} events or more, and your side has used up its share of offers and takebacks. Play on or resign.`,
    );
  }
  const opponent = opponentOf(seat);
  const { offer } = game;
  if (offer?.by === opponent && !seats.includes(opponent)) {
    return new Refusal(
      "not_allowed",
      `Your opponent has a ${offer.type} on offer. Accept or decline it first.`,
    );
  }
  const againstBot = game.players[opponent].control === "bot";
  const offered: Change = { type: "offered", at: now.at, seat, offer: type };
  if (type === "draw") {
    return againstBot ? [offered, { ...offered, type: "declined", seat: opponent }] : [offered];
  }
  const takenBack = takeBack(game, seat, now);
  const needsConsent = !againstBot && !seats.includes(opponent);
  return needsConsent && !(takenBack instanceof Refusal) ? [offered] : takenBack;
}
