// A game between two players who have sought the same. Both are seated at once.
import type { BySeat, Seat } from "../board.ts";
import type { SeatHolder, SeatRequest } from "../players.ts";
import { assertAccepted } from "../refusal.ts";
import { createGame, type NewGame } from "./create.ts";
import type { GameLog, Moment } from "./events.ts";

/** A game as two seeks ask for it. Its rules have been checked. */
export interface SoughtGame
  extends Pick<NewGame, "kind" | "rules" | "clock" | "rated" | "app" | "pool"> {
  /** The one of its players whose spelling of the pool it has. */
  readonly creator: string;
  /** Each has chosen their own name. */
  readonly players: BySeat<{ readonly playerId: string; readonly name: string | null }>;
}

/** @returns The game's first events. It is public, unless it belongs to a pool or an app. */
export function createSought({ creator, players, ...terms }: SoughtGame, now: Moment): GameLog {
  const asked = (seat: Seat): SeatRequest => ({
    control: "open",
    player: players[seat].playerId,
    name: players[seat].name ?? undefined,
    isSeated: true,
  });
  const visibility = (terms.app ?? terms.pool) === undefined ? "public" : "unlisted";
  const [created, ...moves] = assertAccepted(
    createGame({ ...terms, visibility, players: [asked(0), asked(1)] }, creator, now),
  );
  const seated = (seat: Seat): SeatHolder => {
    const holder = created.setup.players[seat];
    return { ...holder, namedBy: holder.name && holder.playerId };
  };
  return [
    { ...created, setup: { ...created.setup, players: [seated(0), seated(1)], sought: true } },
    ...moves,
  ];
}
