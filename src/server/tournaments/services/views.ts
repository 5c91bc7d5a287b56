import { gamesInPlay } from "../../../competition/schedule.ts";
import type { TextFormat } from "../../../formats/files/format.ts";
import type { Exports } from "../../archive/index.ts";
import type { Games, Reader } from "../../games/index.ts";
import { ApiError } from "../../platform/api-error.ts";
import type { Caller } from "../../platform/caller.ts";
import { readPage } from "../../platform/paging.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Players } from "../../players/index.ts";
import type { TournamentQuery } from "../repository.ts";
import type { HeadJson, TournamentJson } from "../schemas/tournament.ts";
import { headJson, type NamedTournament } from "../schemas/tournament-json.ts";
import { contestOf, participantsOf, type Tournament } from "../tournament.ts";
import { isOrganiser, type TournamentContext } from "./context.ts";
import { type StandingsFormat, TournamentTexts } from "./texts.ts";

const GAMES_PER_PART = 20;
/** Stands for the name that a hidden organiser chose. */
const HIDDEN_NAME = "Tournament";

interface Dependencies extends TournamentContext, Pick<Platform, "slicer"> {
  readonly players: Players;
  readonly games: Games;
  readonly exports: Exports;
}

/** Which of a tournament's games to give. */
export interface GameSelection {
  readonly round?: number | undefined;
  readonly status?: readonly string[] | undefined;
  /** The place in the tournament's order of the last game on the page before. */
  readonly cursor?: string | undefined;
  readonly limit: number;
}

/** Reads tournaments as the API shows them. */
export class TournamentViews {
  readonly #texts: TournamentTexts;

  constructor(private readonly dependencies: Dependencies) {
    this.#texts = new TournamentTexts(dependencies.slicer);
  }

  /** @returns The tournament as it is stored, with every game that has ended so far counted. */
  async current(id: string): Promise<Tournament> {
    await this.dependencies.director.catchUp();
    return this.dependencies.store.get(id);
  }

  /** Like `current`, for the reply to a change that is stored, and so must not fail. */
  async afterChange(id: string): Promise<Tournament> {
    await this.dependencies.director.followUp();
    return this.stored(id);
  }

  /** @returns The tournament without waiting for games that have only just ended. */
  stored(id: string): Promise<Tournament> {
    return this.dependencies.store.get(id);
  }

  /** @returns The tournament with its entrants' usernames, and without the words that may not be shown. */
  async named(tournament: Tournament): Promise<NamedTournament> {
    const { redactor } = this.dependencies.players;
    const { organiser, settings } = tournament;
    const participants = participantsOf(tournament);
    const people = [organiser, ...participants.flatMap(({ playerId }) => playerId ?? [])];
    await redactor.load(people);
    return {
      tournament,
      name: redactor.words(settings.name, [organiser]) ?? HIDDEN_NAME,
      revision: redactor.revisionOf(people),
      entrants: participants.map((entrant) => {
        const { name, number, playerId } = entrant;
        return {
          ...entrant,
          name: redactor.words(name, [playerId ?? organiser]) ?? `Entrant ${number}`,
          username: (playerId && redactor.usernameOf(playerId)) ?? null,
        };
      }),
    };
  }

  /**
   * @param playerId - Who asks, if anybody.
   * @param credentials - Fields to put first.
   * @returns The tournament as JSON.
   */
  async text(
    tournament: Tournament,
    caller: Caller | null,
    credentials: object = {},
  ): Promise<string> {
    const shared = await this.#texts.tournament(await this.#namedInTurn(tournament));
    if (!caller) return shared;
    const own = JSON.stringify({ ...credentials, ...ownFields(tournament, caller) });
    return `${own.slice(0, -1)},${shared.slice(1)}`;
  }

  /** @returns The standings, with the crosstable. */
  async standings(id: string, format: StandingsFormat): Promise<string> {
    return this.#texts.standings(await this.#namedInTurn(await this.current(id)), format);
  }

  /** A change wakes all of a tournament's readers at once. */
  async #namedInTurn(tournament: Tournament): Promise<NamedTournament> {
    return await this.dependencies.slicer.run(() => this.named(tournament));
  }

  /** @returns A page of a list, newest first. A hidden player's tournaments are in no public one. */
  async list(query: TournamentQuery): Promise<{ tournaments: HeadJson[]; next: string | null }> {
    const { repository, players, director } = this.dependencies;
    await director.catchUp();
    const { rows, next } = await readPage(
      query.limit,
      (limit) => repository.list({ ...query, limit }),
      ({ id }) => id,
    );
    await players.redactor.load(rows.map(({ organiser }) => organiser));
    return {
      tournaments: rows.flatMap((head) => {
        if (!players.redactor.hides(head.organiser)) return headJson(head, head.settings.name);
        return query.playerId === null ? [] : headJson(head, HIDDEN_NAME);
      }),
      next,
    };
  }

  /** @returns A page of a tournament's games by round, in parts that are read when they are asked for. */
  async games(
    id: string,
    selection: GameSelection,
    reader: Reader,
  ): Promise<{ parts: AsyncIterable<string[]>; next: string | null }> {
    const { bulk, presenter } = this.dependencies.games;
    const { round, status, cursor = "", limit } = selection;
    const rest = gamesOf(await this.current(id)).filter(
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
      for (let start = 0; start < ids.length; start += GAMES_PER_PART) {
        const texts = await bulk.readCached(ids.slice(start, start + GAMES_PER_PART), (game) => [
          JSON.stringify(presenter.json(game, reader)),
        ]);
        if (texts.length > 0) yield texts;
      }
    }
    return { parts: parts(), next };
  }

  /** @returns All of a tournament's games as one file, in parts. Each has the tournament as its event. */
  async export(id: string, format: TextFormat): Promise<AsyncIterable<string>> {
    const { exports } = this.dependencies;
    const tournament = await this.current(id);
    const { name: event } = await this.named(tournament);
    const ids = gamesOf(tournament).map(({ gameId }) => gameId);
    // All have the same rules, so a format that cannot hold one holds none.
    if (ids[0]) await exports.one(ids[0], format).catch(unlessNotFound);
    return exports.listed(ids, format, ({ setup }) => ({
      event,
      round: String(setup.tournament?.round),
    }));
  }
}

function unlessNotFound(error: unknown): void {
  if (!(error instanceof ApiError && error.code === "not_found")) throw error;
}

function ownFields(tournament: Tournament, caller: Caller): Pick<TournamentJson, "code" | "you"> {
  const participants = participantsOf(tournament);
  const seed = participants.findIndex((entrant) => entrant.playerId === caller.playerId);
  const playing = (seed < 0 ? [] : gamesInPlay(contestOf(tournament))).flatMap(
    ({ gameId, match }) => (match.entrants.includes(seed) ? gameId : []),
  );
  const organiser = isOrganiser(tournament, caller);
  return {
    code: organiser ? (tournament.code ?? undefined) : undefined,
    you: { organiser, entrant: participants[seed]?.number ?? null, playing },
  };
}

function gamesOf({
  rounds,
}: Tournament): { gameId: string; round: number; status: string; place: string }[] {
  const padded = (index: number): string => String(index).padStart(3, "0");
  return rounds.flatMap((matches, round) =>
    matches.flatMap(({ legs }, board) =>
      legs.flatMap(({ gameId, outcome }, leg) =>
        gameId === null
          ? []
          : {
              gameId,
              round: round + 1,
              status: outcome ? "finished" : "playing",
              place: [round, board, leg].map(padded).join(""),
            },
      ),
    ),
  );
}
