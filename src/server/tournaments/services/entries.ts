import { gameCount } from "../../../competition/schedule.ts";
import { botName } from "../../../engine/players.ts";
import { ApiError } from "../../platform/api-error.ts";
import type { Caller } from "../../platform/caller.ts";
import { isSameSecret } from "../../platform/crypto.ts";
import { receiptFor } from "../../platform/idempotency/idempotency.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Players } from "../../players/index.ts";
import { MAX_ENTRANTS, MAX_GAMES, MAX_TOURNAMENTS_PER_PLAYER } from "../limits.ts";
import type { TournamentRepository } from "../repository.ts";
import type { BotRequest, EntryRequest } from "../schemas/requests.ts";
import {
  checkOrganiser,
  checkStatus,
  type Entrant,
  participantsOf,
  planOf,
  type Tournament,
  type TournamentSettings,
  withoutEntrant,
} from "../tournament.ts";
import { changed, type Decision, type TournamentStore } from "./tournament-store.ts";

/** Removed players are remembered, so that they cannot join again. */
const MAX_ENTRANTS_EVER = 4 * MAX_ENTRANTS;

/** In code points. A name that is taken is cut to this, so that with a number added it is still a valid label. */
const MAX_REPEATED_NAME_LENGTH = 45;

const WRONG_CODE = new ApiError(
  "invite_invalid",
  'This tournament is by invitation. Send the "code" that its organiser gave you.',
);
const OTHER_APP = new ApiError(
  "forbidden",
  "An app's users play only each other and bots, so you cannot enter this tournament.",
);
const REMOVED = new ApiError("not_allowed", "The organiser has removed you from this tournament.");
const NOT_ENTERED = new ApiError(
  "forbidden",
  "That token's player has not joined this tournament.",
);
const NO_SUCH_ENTRANT = new ApiError(
  "not_found",
  "The tournament has no entrant with that number.",
);
const NEEDS_USERNAME = new ApiError(
  "not_allowed",
  "A rated tournament is for players with usernames. Take one first.",
);
const NO_BOTS = new ApiError(
  "not_allowed",
  "This server's operator has turned analysis off (ANALYSIS=off), so only the operator may enter its bots.",
);
const TOO_MANY_ENTERED = new ApiError(
  "not_allowed",
  `You are in ${MAX_TOURNAMENTS_PER_PLAYER} tournaments that have not ended, which is the limit. Withdraw from one.`,
);
const FULL = new ApiError(
  "not_allowed",
  `The tournament is full: the limit is ${MAX_ENTRANTS} entrants.`,
);
const TOO_MANY_REMOVED = new ApiError(
  "not_allowed",
  "Too many entrants have been removed. Create a new tournament.",
);

/** Who takes part in a tournament. */
export class Entries {
  constructor(
    private readonly platform: Pick<Platform, "settings" | "now">,
    private readonly store: TournamentStore,
    private readonly repository: TournamentRepository,
    private readonly players: Players,
  ) {}

  /**
   * Joining again changes nothing, and succeeds even after the start.
   * @param callerOrNull - Who joins, or null to issue them a token.
   * @returns Who has joined.
   */
  async join(callerOrNull: Caller | null, id: string, request: EntryRequest): Promise<Caller> {
    const caller = this.players.participantFor(callerOrNull);
    const { playerId, registration } = caller;
    const receipt = receiptFor(caller, ["join tournament", id, request]);
    await this.store.update(id, receipt, async (tournament) => {
      const known = tournament.entrants.find((entrant) => entrant.playerId === playerId);
      if (known?.isRemoved) throw REMOVED;
      if (known?.leftAt === null) return { tournament };
      const { code, settings, organiser } = tournament;
      if (settings.app !== caller.appId) throw OTHER_APP;
      if (code !== null && playerId !== organiser && !isSameSecret(request.code ?? "", code))
        throw WRONG_CODE;
      checkStatus(tournament, ["open"]);
      const username = (await this.players.directory.findCurrent(playerId))?.username ?? undefined;
      if (settings.rated && !settings.app && username === undefined) throw NEEDS_USERNAME;
      const entered = callerOrNull ? await this.repository.enteredBy(playerId) : [];
      if (entered.length >= MAX_TOURNAMENTS_PER_PLAYER) throw TOO_MANY_ENTERED;
      const joined = withEntrant(tournament, { playerId, level: null }, request.name ?? username);
      return { tournament: joined, rows: registration };
    });
    return caller;
  }

  /** Adds one of the server's bots. */
  async addBot(caller: Caller, id: string, { level, name }: BotRequest): Promise<void> {
    await this.store.update(id, receiptFor(caller, ["add bot", id, level, name]), (tournament) => {
      checkOrganiser(tournament, caller);
      checkStatus(tournament, ["open"]);
      if (!this.platform.settings.analysis && caller.role !== "operator") throw NO_BOTS;
      const bot = { playerId: null, level };
      return { tournament: withEntrant(tournament, bot, name ?? botName(level)) };
    });
  }

  /** Takes the caller out. After the start, they forfeit all the games that they have left. */
  async withdraw(caller: Caller, id: string): Promise<void> {
    const receipt = receiptFor(caller, ["leave tournament", id, null]);
    await this.store.update(id, receipt, (tournament) => {
      const own = tournament.entrants.find(({ playerId }) => playerId === caller.playerId);
      if (!own) throw NOT_ENTERED;
      return this.#takeOut(tournament, own, false);
    });
  }

  /** Like `withdraw`, by the organiser. The entrant cannot join again. */
  async remove(caller: Caller, id: string, number: number): Promise<void> {
    const receipt = receiptFor(caller, ["leave tournament", id, number]);
    await this.store.update(id, receipt, (tournament) => {
      checkOrganiser(tournament, caller);
      const entrant = tournament.entrants.find((each) => each.number === number);
      if (!entrant) throw NO_SUCH_ENTRANT;
      return this.#takeOut(tournament, entrant, true);
    });
  }

  #takeOut(tournament: Tournament, entrant: Entrant, isRemoved: boolean): Decision {
    if (entrant.leftAt !== null) return { tournament };
    checkStatus(tournament, ["open", "running"]);
    return changed(withoutEntrant(tournament, entrant, this.platform.now(), isRemoved));
  }
}

/** @throws ApiError if a tournament with these settings cannot have so many entrants. */
export function checkSize(settings: TournamentSettings, entrants: number): void {
  if (entrants > MAX_ENTRANTS) throw FULL;
  const games = gameCount(planOf(settings, entrants));
  if (games <= MAX_GAMES) return;
  throw new ApiError(
    "not_allowed",
    `With ${entrants} entrants, the tournament would have ${games} games, and the limit is ${MAX_GAMES}.`,
  );
}

function withEntrant(
  tournament: Tournament,
  who: Pick<Entrant, "playerId" | "level">,
  wanted: string | undefined,
): Tournament {
  const { entrants, settings, version } = tournament;
  checkSize(settings, participantsOf(tournament).length + 1);
  if (entrants.length >= MAX_ENTRANTS_EVER) throw TOO_MANY_REMOVED;
  // Each change makes one version, so a number is never given twice, even after its entrant has left.
  const number = version;
  const taken = new Set(entrants.map(({ name }) => name.toLowerCase()));
  const stem = [...(wanted ?? "Entrant")].slice(0, MAX_REPEATED_NAME_LENGTH).join("");
  let name = wanted ?? `Entrant ${number}`;
  for (let suffix = number; taken.has(name.toLowerCase()); suffix++) name = `${stem} (${suffix})`;
  const entrant = { number, ...who, name, leftAt: null, isRemoved: false };
  return { ...tournament, entrants: [...entrants, entrant] };
}
