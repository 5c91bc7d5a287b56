import { customAlphabet } from "nanoid";
import { newGameId, type OpeningDraws } from "../../games/index.ts";
import { ApiError, fieldError } from "../../platform/api-error.ts";
import type { Caller } from "../../platform/caller.ts";
import { receiptFor } from "../../platform/idempotency/idempotency.ts";
import { checkMayPublish, type Players } from "../../players/index.ts";
import { checkSize } from "../entrants.ts";
import { MAX_TOURNAMENTS_PER_APP, MAX_TOURNAMENTS_PER_PLAYER } from "../limits.ts";
import type { TournamentRepository } from "../repository/tournaments.ts";
import type { NewTournament } from "../schemas/requests.ts";
import { ONLY_A_SWISS, rulesOf, settingsFor, USUAL_GAMES_PER_PAIRING } from "../settings.ts";
import { checkStatus, participantsOf, reopened, type Tournament } from "../tournament.ts";
import { changed, type TournamentStore } from "./tournament-store.ts";

/** 49 bits, without characters that look alike, since people copy codes by eye. */
const newCode = customAlphabet("23456789abcdefghjkmnpqrstuvwxyz", 10);

/** Creates a tournament, changes its length, and cancels it. */
export class Organising {
  constructor(
    private readonly now: () => number,
    private readonly store: TournamentStore,
    private readonly repository: TournamentRepository,
    private readonly draws: OpeningDraws,
    private readonly players: Players,
  ) {}

  /** @param callerOrNull - The organiser, or null to issue them a token. */
  async create(
    callerOrNull: Caller | null,
    request: NewTournament,
  ): Promise<{ id: string; caller: Caller }> {
    const caller = this.players.participantFor(callerOrNull);
    const receipt = receiptFor(caller, ["create tournament", inReceiptOrder(request)]);
    const id = await this.store.add(receipt, async () => {
      checkMayPublish(caller, request.visibility);
      const settings = { ...settingsFor(request), app: caller.appId };
      await this.draws.check(rulesOf(settings), settings.openings);
      const tournament: Tournament = {
        id: newGameId(),
        version: 0,
        organiser: caller.playerId,
        code: settings.entry === "invite" ? newCode() : null,
        settings,
        status: "open",
        createdAt: this.now(),
        finishedAt: null,
        entrants: [],
        start: null,
        rounds: [],
      };
      await this.#checkRoomFor(tournament);
      return { tournament, rows: caller.registration };
    });
    return { id, caller };
  }

  /** Shortens or lengthens a Swiss. One that has finished goes on only if the organiser sets its pace. */
  async setRounds(caller: Caller, id: string, rounds: number): Promise<void> {
    await this.store.updateAsOrganiser(
      caller,
      id,
      ["set rounds", id, rounds],
      async (tournament) => {
        const { format, pace, rounds: old } = tournament.settings;
        if (format !== "swiss") throw ONLY_A_SWISS;
        if (rounds === old) return { tournament };
        checkStatus(tournament, [
          "open",
          "running",
          ...(pace === "manual" ? ["finished" as const] : []),
        ]);
        const paired = tournament.rounds.length;
        if (rounds < paired)
          throw fieldError("rounds", `${paired} rounds have been paired already.`);
        const settings = { ...tournament.settings, rounds };
        checkSize(settings, participantsOf(tournament).length);
        if (tournament.status === "finished") await this.#checkRoomFor(tournament);
        return changed(reopened({ ...tournament, settings }));
      },
    );
  }

  /** The results so far stand. The director then aborts the unrated games in play. */
  async cancel(caller: Caller, id: string): Promise<void> {
    await this.store.updateAsOrganiser(caller, id, ["cancel tournament", id], (tournament) => {
      if (tournament.status === "cancelled") return { tournament };
      checkStatus(tournament, ["open", "running"]);
      return changed({ ...tournament, status: "cancelled", finishedAt: this.now() });
    });
  }

  async #checkRoomFor({ organiser, settings }: Tournament): Promise<void> {
    const most = organiser === settings.app ? MAX_TOURNAMENTS_PER_APP : MAX_TOURNAMENTS_PER_PLAYER;
    if ((await this.repository.countOrganised(organiser)) < most) return;
    const detail = `You organise ${most} tournaments that have not ended, which is the limit. Cancel one.`;
    throw new ApiError("not_allowed", detail);
  }
}

/** Stored receipts know a request by its JSON, with its fields in this order and this default filled in. */
function inReceiptOrder(request: NewTournament): NewTournament {
  const { kind, rules, name, format, clock, venue = "online" } = request;
  const gamesPerPairing = USUAL_GAMES_PER_PAIRING[venue];
  return Object.assign({ kind, rules, name, format, clock, gamesPerPairing }, request);
}
