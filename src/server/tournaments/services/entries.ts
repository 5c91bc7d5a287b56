import { gameCount } from "../../../competition/schedule.ts";
import { botName } from "../../../engine/players.ts";
import { ApiError } from "../../platform/api-error.ts";
import type { Caller } from "../../platform/caller.ts";
import { isSameSecret } from "../../platform/crypto.ts";
import { receiptFor } from "../../platform/idempotency/idempotency.ts";
import type { Players } from "../../players/index.ts";
import { MAX_ENTRANTS, MAX_GAMES, MAX_TOURNAMENTS_PER_PLAYER } from "../limits.ts";
import {
  type Entrant,
  participantsOf,
  planOf,
  type Tournament,
  type TournamentSettings,
  withoutEntrant,
} from "../tournament.ts";
import { changed, checkOrganiser, checkStatus, type TournamentContext } from "./context.ts";

/** Removed players are remembered, so that they cannot join again. */
const MAX_ENTRANTS_EVER = 4 * MAX_ENTRANTS;

/** In code points. With its number, a name that is taken must still be a label. */
const MAX_REPEATED_NAME_LENGTH = 45;

const WRONG_CODE = new ApiError(
  "invite_invalid",
  'This tournament is by invitation. Send the "code" that its organiser gave you.',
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

/** Who takes part in a tournament. */
export class Entries {
  constructor(
    private readonly context: TournamentContext,
    private readonly players: Players,
  ) {}

  /**
   * Joining again changes nothing, and succeeds even after the start.
   * @param callerOrNull - Who joins, or null to issue them a token.
   * @returns Who has joined.
   */
  async join(
    callerOrNull: Caller | null,
    id: string,
    request: { code?: string | undefined; name?: string | undefined },
  ): Promise<Caller> {
    const { store, repository } = this.context;
    const caller = this.players.participantFor(callerOrNull);
    const { playerId, registration } = caller;
    await store.update(
      id,
      receiptFor(caller, ["join tournament", id, request]),
      async (tournament) => {
        const known = tournament.entrants.find((entrant) => entrant.playerId === playerId);
        if (known?.isRemoved) throw REMOVED;
        if (known?.leftAt === null) return { tournament };
        const { code, settings, organiser } = tournament;
        if (code !== null && playerId !== organiser && !isSameSecret(request.code ?? "", code))
          throw WRONG_CODE;
        checkStatus(tournament, ["open"]);
        const username =
          (await this.players.directory.findCurrent(playerId))?.username ?? undefined;
        if (settings.rated && username === undefined) throw NEEDS_USERNAME;
        if (
          callerOrNull &&
          (await repository.enteredBy(playerId)).length >= MAX_TOURNAMENTS_PER_PLAYER
        )
          throw TOO_MANY_ENTERED;
        return {
          tournament: withEntrant(tournament, { playerId, level: null }, request.name ?? username),
          rows: registration,
        };
      },
    );
    return caller;
  }

  /** Adds one of the server's bots. */
  async addBot(
    caller: Caller,
    id: string,
    { level, name }: { level: number; name?: string | undefined },
  ): Promise<void> {
    const { store, settings } = this.context;
    await store.update(id, receiptFor(caller, ["add bot", id, level, name]), (tournament) => {
      checkOrganiser(tournament, caller);
      checkStatus(tournament, ["open"]);
      if (!settings.analysis && caller.role !== "operator") throw NO_BOTS;
      return {
        tournament: withEntrant(tournament, { playerId: null, level }, name ?? botName(level)),
      };
    });
  }

  /** Takes the caller out. After the start, they forfeit all the games that they have left. */
  withdraw(caller: Caller, id: string): Promise<void> {
    return this.#takeOut(caller, id, null, (tournament) => {
      const own = tournament.entrants.find(({ playerId }) => playerId === caller.playerId);
      if (!own) throw NOT_ENTERED;
      return own;
    });
  }

  /** The same, by the organiser. The entrant cannot join again. */
  remove(caller: Caller, id: string, number: number): Promise<void> {
    return this.#takeOut(caller, id, number, (tournament) => {
      checkOrganiser(tournament, caller);
      const entrant = tournament.entrants.find((each) => each.number === number);
      if (!entrant) throw NO_SUCH_ENTRANT;
      return entrant;
    });
  }

  async #takeOut(
    caller: Caller,
    id: string,
    removed: number | null,
    find: (tournament: Tournament) => Entrant,
  ): Promise<void> {
    const { store, director, now } = this.context;
    await store.update(id, receiptFor(caller, ["leave tournament", id, removed]), (tournament) => {
      const entrant = find(tournament);
      if (entrant.leftAt !== null) return { tournament };
      checkStatus(tournament, ["open", "running"]);
      return changed(withoutEntrant(tournament, entrant, now(), removed !== null));
    });
    await director.followUp();
  }
}

/** @throws ApiError if a tournament with these settings cannot have so many entrants. */
export function checkSize(settings: TournamentSettings, entrants: number): void {
  if (entrants > MAX_ENTRANTS)
    throw new ApiError(
      "not_allowed",
      `The tournament is full: the limit is ${MAX_ENTRANTS} entrants.`,
    );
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
  if (entrants.length >= MAX_ENTRANTS_EVER)
    throw new ApiError(
      "not_allowed",
      "Too many entrants have been removed. Create a new tournament.",
    );
  // Each change makes one version, so a number is never given twice, even after its entrant has left.
  const number = version;
  const taken = new Set(entrants.map(({ name }) => name.toLowerCase()));
  const stem = [...(wanted ?? "Entrant")].slice(0, MAX_REPEATED_NAME_LENGTH).join("");
  let name = wanted ?? `Entrant ${number}`;
  for (let suffix = number; taken.has(name.toLowerCase()); suffix++) name = `${stem} (${suffix})`;
  return {
    ...tournament,
    entrants: [...entrants, { number, ...who, name, leftAt: null, isRemoved: false }],
  };
}
