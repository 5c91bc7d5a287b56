import type { BySeat, Seat } from "../board.ts";
import { writeBoard } from "../board-text.ts";
import type { ClockSettings } from "../clock.ts";
import { createRules, findKind } from "../games.ts";
import { type OpeningText, readOpening } from "../opening.ts";
import { type SeatHolder, type SeatRequest, seatPlayers } from "../players.ts";
import { assertAccepted, type OrRefusal, Refusal } from "../refusal.ts";
import type { Position, Rules } from "../rules.ts";
import { labelAuthorsOf, nameAuthorsOf } from "./authors.ts";
import type { Belonging, GameLog, ImportedFrom, Moment, Moved, Setup } from "./events.ts";
import { type Game, MAX_VERSION_FOR_OFFERS } from "./game.ts";
import { refuseRatedRules, refuseRatedSeats } from "./rated.ts";

/** A game as its creator asks for it. */
export interface NewGame extends OpeningText, Belonging {
  readonly kind: string;
  readonly rules?: unknown;
  /** Whether the server has drawn `moves`. */
  readonly isDrawn?: boolean | undefined;
  readonly players?: BySeat<SeatRequest> | undefined;
  readonly clock?: ClockSettings | undefined;
  readonly tag?: string | undefined;
  readonly visibility?: Setup["visibility"] | undefined;
  readonly rated?: boolean | undefined;
  readonly imported?: ImportedFrom | undefined;
}

/** Returns the game's first events: its creation, then any moves and result that it starts with. */
export function createGame(request: NewGame, creator: string, now: Moment): OrRefusal<GameLog> {
  const kind = findKind(request.kind);
  if (kind instanceof Refusal) return kind;
  const rules = createRules(request.kind, request.rules);
  if (rules instanceof Refusal) return rules;
  const players = seatPlayers(
    kind,
    request.players ?? [{}, {}],
    creator,
    request.imported !== undefined,
  );
  if (players instanceof Refusal) return players;
  const unfit = request.rated && (refuseRatedRules(rules, request) ?? refuseRatedSeats(players));
  if (unfit) return unfit;
  const opening = readOpening(rules, request);
  if (opening instanceof Refusal) return opening;

  const { start, plies, end, ending } = opening;
  const setup: Setup = {
    kind: rules.kind,
    rules: rules.settings,
    position: request.position && { rows: writeBoard(start.board), turn: start.turn },
    drawnPlies: request.isDrawn ? plies.length : undefined,
    players,
    clock: request.clock,
    tag: request.tag,
    visibility: request.visibility ?? "unlisted",
    creator,
    rated: request.rated || undefined,
    imported: request.imported,
    app: request.app,
    pool: request.pool,
    metadata: request.metadata,
  };
  const moves = plies.map(({ seat, move }): Moved => ({ type: "moved", at: now.at, seat, move }));
  const rest = ending ? [{ ...ending, at: now.at }] : automaticMoves(rules, end, now);
  return [{ type: "created", ...now, setup }, ...moves, ...rest];
}

/**
 * Sets a finished game up again with the sides swapped. The asker is seated at once, and any other
 * player's seat is reserved until they ask too.
 * @param asker - The player who asks, and so creates the new game.
 * @returns The new game's first events, or why there can be no rematch yet.
 */
export function createRematch(game: Game, asker: string, now: Moment): OrRefusal<GameLog> {
  if (!game.players.every((player) => player.joined)) {
    return new Refusal(
      "game_not_started",
      "A seat was never joined, so there is nobody to play again.",
    );
  }
  if (!game.result) {
    return new Refusal(
      "game_in_progress",
      "Finish or resign this game before asking for a rematch.",
    );
  }
  if (game.rematchId !== null && game.version >= MAX_VERSION_FOR_OFFERS) {
    return new Refusal(
      "not_allowed",
      "Too many rematches of this game were deleted. Create a new game.",
    );
  }
  const kind = assertAccepted(findKind(game.setup.kind));
  // The words come along, and so does who chose them, where that is known.
  const only = ([author, other]: string[]): string | undefined => (other ? undefined : author);
  const reseat = (seat: Seat, usualColor: string): SeatHolder => {
    const player = game.players[seat];
    return {
      ...player,
      namedBy: player.name && only(nameAuthorsOf(game, seat)),
      color: kind.playersPickColors ? player.color : usualColor,
      joined: player.control === "bot" || player.playerId === asker,
      inviteHash: undefined,
    };
  };
  const setup: Setup = {
    ...game.setup,
    players: [reseat(1, kind.colors[0]), reseat(0, kind.colors[1])],
    taggedBy: game.setup.tag && only(labelAuthorsOf(game)),
    creator: asker,
    rematchOf: game.id,
    drawnPlies: undefined,
    tournament: undefined,
    sought: undefined,
    imported: undefined,
    // Outside an app, players cannot add games of their own choosing to a pool.
    ...(game.setup.pool && !game.setup.app && { pool: undefined, rated: undefined }),
  };
  return [{ type: "created", ...now, setup }, ...automaticMoves(game.rules, game.start, now)];
}

function automaticMoves(rules: Rules, position: Position, now: Moment): Moved[] {
  const move = rules.automaticMove?.(position) ?? null;
  if (move === null) return [];
  const rest = automaticMoves(rules, rules.play(position, move).position, now);
  return [{ type: "moved", at: now.at, seat: position.turn, move }, ...rest];
}
