import { gamesInPlay } from "../../../competition/schedule.ts";
import type { TextFormat } from "../../../formats/files/format.ts";
import type { GameArchive } from "../../archive/index.ts";
import { type Games, readerOf } from "../../games/index.ts";
import { ignoreApiError } from "../../platform/api-error.ts";
import { type Caller, hasKeyOf } from "../../platform/caller.ts";
import { chunksOf, readPage } from "../../platform/paging.ts";
import type { TimeSlicer } from "../../platform/time-slicer.ts";
import { credentialsOf, type Players } from "../../players/index.ts";
import type { TournamentRepository } from "../repository/tournaments.ts";
import type { GamesQuery, ListQuery } from "../schemas/requests.ts";
import type { ListJson, TournamentJson } from "../schemas/tournament.ts";
import { headJson, type NamedTournament } from "../schemas/tournament-json.ts";
import {
  contestOf,
  HIDDEN_NAME,
  hiddenNameOf,
  isOrganiser,
  matchesOf,
  participantsOf,
  type Tournament,
} from "../tournament.ts";
import type { Director } from "./director.ts";
import { type TableFormat, TournamentTexts } from "./texts.ts";
import type { TournamentStore } from "./tournament-store.ts";

const GAMES_PER_PART = 20;
/** A tournament's reader takes at least this many steps, so a job of one step goes before a crowd of them. */
const STEPS_PER_READER = 2;

/** One of a tournament's games. Its `place` sorts by round, board and leg, and is the cursor of a page. */
type ListedGame = { gameId: string; round: number; status: "playing" | "finished"; place: string };

/** Reads tournaments as the API shows them. */
export class TournamentViews {
  readonly #texts: TournamentTexts;

  constructor(
    private readonly slicer: TimeSlicer,
    private readonly store: TournamentStore,
    private readonly repository: TournamentRepository,
    private readonly director: Director,
    private readonly features: { players: Players; games: Games; archive: GameArchive },
  ) {
    this.#texts = new TournamentTexts(slicer);
  }

  /** @returns The tournament as it is stored, with every game that has ended so far counted. */
  async current(id: string): Promise<Tournament> {
    await this.director.catchUp();
    return this.store.get(id);
  }

  /** @returns The tournament with its entrants' usernames, and without the words that may not be shown. */
  async named(tournament: Tournament, reader: Caller | null): Promise<NamedTournament> {
    const { redactor } = this.features.players;
    const { organiser, settings } = tournament;
    const participants = participantsOf(tournament);
    const people = [organiser, ...participants.flatMap(({ playerId }) => playerId ?? [])];
    await redactor.load(people);
    return {
      tournament,
      name: redactor.words(settings.name, [organiser]) ?? HIDDEN_NAME,
      pool: redactor.words(settings.pool, [organiser]),
      revision: redactor.revisionOf(people),
      isForApp: hasKeyOf(reader, settings.app),
      entrants: participants.map((entrant) => {
        const { name, playerId } = entrant;
        return {
          ...entrant,
          name: redactor.words(name, [playerId ?? organiser]) ?? hiddenNameOf(entrant),
          username: (playerId && redactor.usernameOf(playerId)) ?? null,
          user: redactor.userOf(playerId ?? undefined, reader),
        };
      }),
    };
  }

  /**
   * @param credentials - Fields to put first.
   * @returns The tournament as JSON: the caller's own fields, and then the text that all readers share.
   */
  async text(tournament: Tournament, caller: Caller | null, credentials?: object): Promise<string> {
    const named = await this.#namedInTurn(tournament, caller);
    const shared = await this.#texts.tournament(named);
    if (!caller) return shared;
    const own = JSON.stringify({ ...credentials, ...ownFields(named, caller) });
    return `${own.slice(0, -1)},${shared.slice(1)}`;
  }

  /** @returns The tournament as that app's key sees it; null if there is none. */
  async forApp(id: string, appId: string): Promise<TournamentJson | null> {
    const tournament = await this.store.get(id).catch(ignoreApiError);
    const caller: Caller = { role: "app", token: "", playerId: appId, appId, hasKey: true };
    return tournament ? JSON.parse(await this.text(tournament, caller)) : null;
  }

  /** @returns The JSON of the reply to a stored change, once the director has acted on it. */
  async afterChange(id: string, caller: Caller): Promise<string> {
    await this.director.followUp();
    return this.text(await this.store.get(id), caller);
  }

  /** @returns The JSON of the reply to a creation or a join, which begins with the caller's token. */
  async withToken(id: string, caller: Caller): Promise<string> {
    return this.text(await this.store.get(id), caller, credentialsOf(caller));
  }

  /** @returns The standings, with the crosstable. */
  async standings(id: string, format: TableFormat, caller: Caller | null): Promise<string> {
    return this.#texts.standings(await this.#namedInTurn(await this.current(id), caller), format);
  }

  /**
   * @param round - From 1.
   * @returns That round's pairings.
   */
  async round(
    id: string,
    round: number,
    format: TableFormat,
    caller: Caller | null,
  ): Promise<string> {
    const tournament = await this.current(id);
    matchesOf(tournament, round);
    return this.#texts.round(await this.#namedInTurn(tournament, caller), round - 1, format);
  }

  /** Takes turns with other requests, since a change wakes all of a tournament's readers at once. */
  async #namedInTurn(tournament: Tournament, reader: Caller | null): Promise<NamedTournament> {
    return await this.slicer.run(() => this.named(tournament, reader), STEPS_PER_READER);
  }

  /** @returns A page of a list, newest first. A hidden player's tournaments are in no public one. */
  async list(playerId: string | null, query: ListQuery): Promise<ListJson> {
    const { redactor } = this.features.players;
    await this.director.catchUp();
    const { rows, next } = await readPage(
      query.limit,
      (limit) =>
        this.slicer.runAside("tournament lists", () =>
          this.repository.list(playerId, { ...query, limit }),
        ),
      ({ id }) => id,
    );
    await redactor.load(rows.map(({ organiser }) => organiser));
    const tournaments = rows.flatMap((head) => {
      if (!redactor.hides(head.organiser)) return headJson(head, head.settings.name);
      return playerId === null ? [] : headJson(head, HIDDEN_NAME);
    });
    return { tournaments, next };
  }

  /** @returns A page of a tournament's games by round, in parts that are read when they are asked for. */
  async games(
    id: string,
    { round, status, cursor = "", limit, include }: GamesQuery,
    caller: Caller | null,
  ): Promise<{ parts: AsyncIterable<string[]>; next: string | null }> {
    const { bulk, presenter } = this.features.games;
    const rest = (await this.#gamesInTurn(await this.current(id))).filter(
      (game) =>
        game.place > cursor &&
        (round ?? game.round) === game.round &&
        (status?.includes(game.status) ?? true),
    );
    const { rows, next } = await readPage(
      limit,
      () => rest,
      ({ place }) => place,
    );
    const ids = rows.map(({ gameId }) => gameId);
    async function* parts(): AsyncGenerator<string[]> {
      for (const part of chunksOf(ids, GAMES_PER_PART)) {
        const texts = await bulk.readCached(part, (game) => [
          presenter.text(game, readerOf(caller, include)),
        ]);
        if (texts.length > 0) yield texts;
      }
    }
    return { parts: parts(), next };
  }

  /** @returns All of a tournament's games as one file, in parts. Each has the tournament as its event. */
  async export(id: string, format: TextFormat): Promise<AsyncIterable<string>> {
    const { exports } = this.features.archive;
    const tournament = await this.current(id);
    const { name: event } = await this.named(tournament, null);
    const ids = (await this.#gamesInTurn(tournament)).map(({ gameId }) => gameId);
    return exports.listed(ids, format, ({ setup }) => ({
      event,
      round: String(setup.tournament?.round),
    }));
  }

  #gamesInTurn(tournament: Tournament): Promise<ListedGame[]> {
    return this.slicer.run(() => gamesOf(tournament), STEPS_PER_READER);
  }
}

function ownFields(
  { tournament, pool, isForApp }: NamedTournament,
  caller: Caller,
): Pick<TournamentJson, "code" | "pool" | "you"> {
  const participants = participantsOf(tournament);
  const seed = participants.findIndex((entrant) => entrant.playerId === caller.playerId);
  const playing = (seed < 0 ? [] : gamesInPlay(contestOf(tournament))).flatMap(
    ({ gameId, match }) => (match.entrants.includes(seed) ? gameId : []),
  );
  const organiser = isOrganiser(tournament, caller);
  return {
    code: organiser ? (tournament.code ?? undefined) : undefined,
    pool: organiser || seed >= 0 || isForApp ? pool : undefined,
    you: { organiser, entrant: participants[seed]?.number ?? null, playing },
  };
}

function gamesOf({ rounds }: Tournament): ListedGame[] {
  const padded = (index: number): string => String(index).padStart(3, "0");
  return rounds.flatMap((matches, round) =>
    matches.flatMap(({ legs }, board) =>
      legs.flatMap(({ gameId, outcome, isAborted }, leg): ListedGame[] => {
        if (gameId === null) return [];
        const place = [round, board, leg].map(padded).join("");
        const status = outcome || isAborted ? "finished" : "playing";
        return [{ gameId, round: round + 1, status, place }];
      }),
    ),
  );
}
