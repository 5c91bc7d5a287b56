import { customAlphabet } from "nanoid";
import { usualOpenings } from "../../../competition/openings.ts";
import { openingCount, type Slot, withLeg } from "../../../competition/schedule.ts";
import type { Seat } from "../../../engine/board.ts";
import { refuseRatedRules } from "../../../engine/game/rated.ts";
import { createRules } from "../../../engine/games.ts";
import { type Games, newGameId, OpeningDraws } from "../../games/index.ts";
import { ApiError, fieldError, orThrow } from "../../platform/api-error.ts";
import type { Caller } from "../../platform/caller.ts";
import { receiptFor } from "../../platform/idempotency/idempotency.ts";
import type { Platform } from "../../platform/platform.ts";
import { checkMayPublish, type Players } from "../../players/index.ts";
import type { Ratings } from "../../ratings/index.ts";
import {
  DRAW_LIMITS,
  MAX_OPENINGS,
  MAX_TOURNAMENTS_PER_APP,
  MAX_TOURNAMENTS_PER_PLAYER,
} from "../limits.ts";
import type { TournamentRepository } from "../repository.ts";
import type { NewTournament } from "../schemas/requests.ts";
import {
  checkOrganiser,
  checkStatus,
  participantsOf,
  planOf,
  type Tournament,
  type TournamentSettings,
} from "../tournament.ts";
import type { Director } from "./director.ts";
import { checkSize } from "./entries.ts";
import { changed, type Decision, type TournamentStore } from "./tournament-store.ts";

/** 49 bits, without characters that look alike, since people copy codes by eye. */
const newCode = customAlphabet("23456789abcdefghjkmnpqrstuvwxyz", 10);

const TOO_FEW = new ApiError("not_allowed", "A tournament needs two entrants to start.");
const NO_SUCH_GAME = new ApiError("not_found", "This tournament has no game with that id.");
const BRACKET_MOVED_ON = new ApiError(
  "not_allowed",
  "The knockout has ended or gone on from that match, so its result stands.",
);
const RATED_IN_PLAY = new ApiError(
  "game_in_progress",
  "A rated game is played to its end. Rule on it then, which changes the standings and no rating.",
);

/** What an organiser does: creates, starts and cancels a tournament, and rules on its games. */
export class Organising {
  readonly #draws: OpeningDraws;

  constructor(
    private readonly platform: Platform,
    private readonly store: TournamentStore,
    private readonly repository: TournamentRepository,
    private readonly director: Director,
    private readonly features: { players: Players; games: Games; ratings: Ratings },
  ) {
    this.#draws = new OpeningDraws(platform, DRAW_LIMITS);
  }

  /** @param callerOrNull - The organiser, or null to issue them a token. */
  async create(
    callerOrNull: Caller | null,
    request: NewTournament,
  ): Promise<{ id: string; caller: Caller }> {
    const caller = this.features.players.participantFor(callerOrNull);
    const receipt = receiptFor(caller, ["create tournament", request]);
    const id = await this.store.add(receipt, async () => {
      checkMayPublish(caller, request.visibility);
      const settings = { ...(await this.#settingsFor(request)), app: caller.appId };
      const most = caller.role === "app" ? MAX_TOURNAMENTS_PER_APP : MAX_TOURNAMENTS_PER_PLAYER;
      if ((await this.repository.countOrganised(caller.playerId)) >= most) {
        const detail = `You organise ${most} tournaments that have not ended, which is the limit. Cancel one.`;
        throw new ApiError("not_allowed", detail);
      }
      const tournament: Tournament = {
        id: newGameId(),
        version: 0,
        organiser: caller.playerId,
        code: settings.entry === "invite" ? newCode() : null,
        settings,
        status: "open",
        createdAt: this.platform.now(),
        finishedAt: null,
        entrants: [],
        start: null,
        rounds: [],
      };
      return { tournament, rows: caller.registration };
    });
    return { id, caller };
  }

  /** Seeds the entrants and draws the openings. The director then begins the first games. */
  async start(caller: Caller, id: string): Promise<void> {
    const { games, ratings } = this.features;
    // Recent bans must take effect first, so that no banned player is seeded.
    await this.director.catchUp();
    const receipt = receiptFor(caller, ["start tournament", id]);
    await this.store.update(id, receipt, async (tournament) => {
      checkOrganiser(tournament, caller);
      checkStatus(tournament, ["open"]);
      const { settings } = tournament;
      const participants = participantsOf(tournament);
      if (participants.length < 2) throw TOO_FEW;
      const rules = orThrow(createRules(settings.kind, settings.rules));
      const count = Math.min(openingCount(planOf(settings, participants.length)), MAX_OPENINGS);
      const openings = await this.#draws.openingsFor(rules, settings.openings, count);
      // The best rated come first, and equals in the order of joining.
      const strengths = await ratings.strengthsOf(participants, settings);
      const seeds = participants
        .map(({ number }, index) => ({ number, strength: strengths[index] ?? 0 }))
        .sort((a, b) => b.strength - a.strength)
        .map(({ number }) => number);
      const { at } = await games.clock.momentOf(true);
      return changed({ ...tournament, status: "running", start: { at, seeds, openings } });
    });
  }

  /** The results so far stand. The director then aborts the unrated games in play. */
  async cancel(caller: Caller, id: string): Promise<void> {
    await this.store.update(id, receiptFor(caller, ["cancel tournament", id]), (tournament) => {
      checkOrganiser(tournament, caller);
      if (tournament.status === "cancelled") return { tournament };
      checkStatus(tournament, ["open", "running"]);
      return changed({ ...tournament, status: "cancelled", finishedAt: this.platform.now() });
    });
  }

  /**
   * Ends a game that is being played. For one that is over, it changes what the standings count.
   * @param winner - The seat in that game, or null for a draw.
   */
  async rule(caller: Caller, id: string, gameId: string, winner: Seat | null): Promise<void> {
    const found = await this.store.get(id);
    checkOrganiser(found, caller);
    const receipt = receiptFor(caller, ["rule on game", id, gameId, winner]);
    await this.platform.receipts.once(receipt, async () => {
      const slot = slotOf(found, gameId);
      checkStatus(found, ["running", "finished"]);
      // Anybody can organise, so an organiser has no power over ratings.
      if (!found.settings.rated || caller.role === "operator")
        await this.features.games.play.stop(gameId, { type: "adjudicate", winner });
      await this.director.catchUp();
      return this.store.update(id, receipt, (latest) => decideRuling(latest, slot, gameId, winner));
    });
  }

  async #settingsFor(request: NewTournament): Promise<TournamentSettings> {
    const { kind, format, rounds, gamesPerPairing, rated } = request;
    const rules = orThrow(createRules(kind, request.rules));
    const openings = request.openings ?? usualOpenings(gamesPerPairing);
    if (rounds !== undefined && format !== "swiss")
      throw fieldError("rounds", "Only a Swiss has a choice of rounds.");
    if (rated) orThrow(refuseRatedRules(rules, {}));
    if (rated && !("plies" in openings) && openings.length > 0)
      throw fieldError(
        "openings",
        'In a rated tournament the server draws the openings. Give {"plies": N}, or none.',
      );
    await this.#draws.check(rules, openings);
    const settings = { ...request, rules: rules.settings, openings };
    checkSize(settings, 2);
    return settings;
  }
}

function decideRuling(
  tournament: Tournament,
  slot: Slot,
  gameId: string,
  winner: Seat | null,
): Decision {
  checkStatus(tournament, ["running", "finished"]);
  const { rounds, settings, status } = tournament;
  const leg = rounds[slot.round]?.[slot.board]?.legs[slot.leg];
  if (leg?.gameId !== gameId) throw NO_SUCH_GAME;
  if (!leg.outcome && settings.rated) throw RATED_IN_PLAY;
  if (leg.outcome?.winner === winner) return { tournament };
  const hasMovedOn = status === "finished" || slot.round < rounds.length - 1;
  if (settings.format === "knockout" && hasMovedOn) throw BRACKET_MOVED_ON;
  return changed({ ...tournament, rounds: withLeg(rounds, slot, { gameId, outcome: { winner } }) });
}

function slotOf({ rounds }: Tournament, gameId: string): Slot {
  for (const [round, matches] of rounds.entries()) {
    for (const [board, { legs }] of matches.entries()) {
      const leg = legs.findIndex((each) => each.gameId === gameId);
      if (leg >= 0) return { round, board, leg };
    }
  }
  throw NO_SUCH_GAME;
}
