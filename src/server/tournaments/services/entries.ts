import { botName } from "../../../engine/players.ts";
import { ApiError, fieldError } from "../../platform/api-error.ts";
import type { Caller } from "../../platform/caller.ts";
import { isSameSecret } from "../../platform/crypto.ts";
import { receiptFor } from "../../platform/idempotency/idempotency.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Players } from "../../players/index.ts";
import {
  checkEntryIsOpen,
  checkNameIsFree,
  checkSize,
  type Departure,
  entrantNumbered,
  returned,
  withAbsences,
  withChangedEntrant,
  withEntrant,
  withoutEntrant,
} from "../entrants.ts";
import { MAX_TOURNAMENTS_PER_PLAYER } from "../limits.ts";
import type { TournamentRepository } from "../repository/tournaments.ts";
import type { EntrantChanges, EntryRequest, NewEntrant } from "../schemas/requests.ts";
import { checkStatus, type Entrant, participantsOf, type Tournament } from "../tournament.ts";
import { changed, type TournamentStore } from "./tournament-store.ts";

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
const NO_ORGANISER = new ApiError(
  "not_allowed",
  "This tournament's organiser is no longer on this server, so it takes no entrants.",
);
const LEFT_BY_CHOICE = new ApiError(
  "not_allowed",
  "That player has left the tournament or the server, and comes back only by joining again.",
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
    private readonly platform: Pick<Platform, "settings" | "now">,
    private readonly store: TournamentStore,
    private readonly repository: TournamentRepository,
    private readonly players: Players,
  ) {}

  /**
   * Joining again changes nothing, and succeeds even after the start. One who has withdrawn from a Swiss returns by it.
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
      const needsCode = code !== null && playerId !== organiser && !known;
      if (needsCode && !isSameSecret(request.code ?? "", code)) throw WRONG_CODE;
      if (await this.#isHidden(organiser)) throw NO_ORGANISER;
      checkEntryIsOpen(tournament);
      const username = (await this.players.directory.findCurrent(playerId))?.username ?? undefined;
      if (settings.rated && !settings.app && username === undefined) throw NEEDS_USERNAME;
      const entered = callerOrNull ? await this.repository.enteredBy(playerId) : [];
      if (entered.length >= MAX_TOURNAMENTS_PER_PLAYER) throw TOO_MANY_ENTERED;
      if (known) return { tournament: withReturn(tournament, known) };
      const joined = withEntrant(tournament, { playerId, level: null }, request.name ?? username);
      return { tournament: joined, rows: registration };
    });
    return caller;
  }

  /** Adds one of the server's bots or, on real boards, a person without a token. */
  async add(caller: Caller, id: string, request: NewEntrant): Promise<void> {
    const { level, name, absent, halfPoints } = request;
    const absences = absent || halfPoints ? [absent, halfPoints] : [];
    const asked = ["add bot", id, level, name, ...absences];
    await this.store.updateAsOrganiser(caller, id, asked, (tournament) => {
      checkEntryIsOpen(tournament);
      if (tournament.settings.venue === "board") checkPerson(tournament, request);
      else this.#checkBot(caller, request);
      const who = { playerId: null, level: level ?? null };
      return { tournament: withEntrant(tournament, who, name ?? botName(level), request) };
    });
  }

  /** Renames an entrant, has them sit out rounds, withdraws them or brings them back. */
  async change(caller: Caller, id: string, number: number, changes: EntrantChanges): Promise<void> {
    const asked = ["change entrant", id, number, changes];
    await this.store.updateAsOrganiser(caller, id, asked, async (tournament) => {
      checkStatus(tournament, ["open", "running", "finished"]);
      const old = entrantNumbered(tournament, number);
      const { name = old.name, withdrawn } = changes;
      if (name !== old.name && old.playerId !== null)
        throw fieldError("name", "A player who has joined with a token has chosen their own name.");
      checkNameIsFree(tournament, name, old);
      const entrant = { ...withAbsences(tournament, old, changes), name };
      const next = withChangedEntrant(tournament, entrant);
      if (withdrawn === true && old.leftAt === null)
        return changed(this.#takeOut(next, entrant, { leftBy: "organiser" }));
      const isBack = withdrawn === false && old.leftAt !== null;
      return changed(isBack ? await this.#bringBack(next, entrant) : next);
    });
  }

  /** Takes the caller out. Online, they forfeit the games that they are paired for. */
  async withdraw(caller: Caller, id: string): Promise<void> {
    const receipt = receiptFor(caller, ["leave tournament", id, null]);
    await this.store.update(id, receipt, (tournament) => {
      const own = tournament.entrants.find(({ playerId }) => playerId === caller.playerId);
      if (!own) throw NOT_ENTERED;
      const isOut = own.leftAt !== null && (own.isRemoved || tournament.finishedAt !== null);
      if (isOut || own.leftBy === "self") return { tournament };
      return changed(this.#takeOut(tournament, own, { leftBy: "self" }));
    });
  }

  /**
   * Like `withdraw`, by the organiser, and even after the end. The entrant cannot join again.
   * @param isDisqualified - Ranks them last.
   */
  async remove(caller: Caller, id: string, number: number, isDisqualified: boolean): Promise<void> {
    const action = isDisqualified ? "leave tournament" : "remove entrant";
    const asked = [action, id, number];
    await this.store.updateAsOrganiser(caller, id, asked, (tournament) => {
      const entrant = entrantNumbered(tournament, number);
      if (entrant.isRemoved && entrant.isDisqualified === isDisqualified) return { tournament };
      checkStatus(tournament, ["open", "running", "finished"]);
      const departure = { leftBy: "organiser", isRemoved: true, isDisqualified } as const;
      return changed(withoutEntrant(tournament, entrant, this.platform.now(), departure));
    });
  }

  #checkBot({ role }: Caller, { level }: NewEntrant): void {
    if (level === undefined)
      throw fieldError(
        "level",
        'Give the level of a bot. People join by themselves, except at "venue": "board".',
      );
    if (!this.platform.settings.analysis && role !== "operator") throw NO_BOTS;
  }

  #takeOut(tournament: Tournament, entrant: Entrant, departure: Departure): Tournament {
    checkStatus(tournament, ["open", "running"]);
    return withoutEntrant(tournament, entrant, this.platform.now(), departure);
  }

  /** Online, an organiser cannot start games for a player who has chosen to leave. Their removal can still be lifted. */
  async #bringBack(tournament: Tournament, entrant: Entrant): Promise<Tournament> {
    const { playerId, leftBy, isRemoved } = entrant;
    const hasChosen = leftBy === "self" && tournament.settings.venue === "online";
    const staysOut = hasChosen || (playerId !== null && (await this.#isHidden(playerId)));
    if (!staysOut) return withReturn(tournament, entrant);
    if (!isRemoved) throw LEFT_BY_CHOICE;
    return withChangedEntrant(tournament, { ...entrant, isRemoved: false, isDisqualified: false });
  }

  async #isHidden(playerId: string): Promise<boolean> {
    await this.players.redactor.loadCurrent([playerId]);
    return this.players.redactor.hides(playerId);
  }
}

function checkPerson(tournament: Tournament, { level, name }: NewEntrant): void {
  if (level !== undefined) throw fieldError("level", "A bot cannot play on a real board.");
  if (name === undefined) throw fieldError("name", "Give the person's name.");
  checkNameIsFree(tournament, name);
}

/** One who was removed before the start has no seed, and so is a late entrant after it. */
function withReturn(tournament: Tournament, entrant: Entrant): Tournament {
  const { start, settings } = tournament;
  const next = withChangedEntrant(tournament, returned(entrant));
  if (start?.seeds.includes(entrant.number)) return next;
  checkEntryIsOpen(tournament);
  checkSize(settings, participantsOf(tournament).length + 1);
  return { ...next, start: start && { ...start, seeds: [...start.seeds, entrant.number] } };
}
