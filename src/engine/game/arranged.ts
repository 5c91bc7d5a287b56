// The games that a tournament makes.
import { type BySeat, opponentOf, type Seat } from "../board.ts";
import type { MovesText, OpeningText } from "../opening.ts";
import type { SeatHolder } from "../players.ts";
import { assertAccepted, type OrRefusal, Refusal } from "../refusal.ts";
import { createGame, type NewGame } from "./create.ts";
import type { GameLog, Moment, Setup } from "./events.ts";

/** A game as a tournament asks for it. Its rules and opening have been checked. */
export interface ArrangedGame
  extends Pick<NewGame, "kind" | "rules" | "clock" | "visibility" | "rated" | "app" | "pool"> {
  readonly creator: string;
  readonly players: BySeat<{
    readonly name: string;
    readonly playerId?: string;
    readonly level?: number;
  }>;
  readonly opening: OpeningText;
  readonly tournament: NonNullable<Setup["tournament"]>;
  /** The seat that loses it unplayed. */
  readonly forfeitedBy: Seat | null;
}

/**
 * Both players are seated without being asked, and the clock runs at once.
 * @returns The game's first events. One that is forfeited, or between two bots, is never rated.
 */
export function createArranged(request: ArrangedGame, now: Moment): GameLog {
  const { kind, rules, clock, visibility, creator, players, opening, tournament, forfeitedBy } =
    request;
  const [created, ...moves] = assertAccepted(
    createGame({ kind, rules, clock, visibility, ...opening }, creator, now),
  );
  const seated = (seat: Seat): SeatHolder => ({
    ...players[seat],
    color: created.setup.players[seat].color,
    control: players[seat].level === undefined ? "open" : "bot",
    joined: true,
  });
  const isRated =
    request.rated && forfeitedBy === null && players.some(({ level }) => level === undefined);
  const setup: Setup = {
    ...created.setup,
    players: [seated(0), seated(1)],
    rated: isRated || undefined,
    app: request.app,
    pool: request.pool,
    tournament,
  };
  if (forfeitedBy === null) return [{ ...created, setup }, ...moves];
  return [
    { ...created, setup },
    { type: "adjudicated", at: now.at, winner: opponentOf(forfeitedBy) },
  ];
}

/** A game that a tournament's entrants played on a real board. */
export interface TranscribedGame
  extends Pick<ArrangedGame, "kind" | "rules" | "visibility" | "app" | "creator" | "tournament"> {
  readonly players: BySeat<Pick<SeatHolder, "name" | "namedBy">>;
  /** The tournament's name. */
  readonly event: string;
  /** They may close with a result. */
  readonly moves: MovesText;
}

/** @returns The game as the organiser's import, which knows its tournament; or why its moves are refused. */
export function createTranscribed(request: TranscribedGame, now: Moment): OrRefusal<GameLog> {
  const { players, event, tournament, creator, ...game } = request;
  const imported = { format: "transcript", event, round: String(tournament.round) };
  const log = createGame({ ...game, imported }, creator, now);
  if (log instanceof Refusal) return log;
  const [created, ...moves] = log;
  const seated = (seat: Seat): SeatHolder => ({ ...created.setup.players[seat], ...players[seat] });
  const setup: Setup = { ...created.setup, players: [seated(0), seated(1)], tournament };
  return [{ ...created, setup }, ...moves];
}
