import QuickLRU from "quick-lru";
import type { BySeat, Seat } from "../../../../engine/board.ts";
import { deadlineAt, type Game, isParticipant, seatsOf } from "../../../../engine/game/game.ts";
import { gameJson, type Inclusion, type RatingChange } from "../../../../formats/api/game-json.ts";
import type { GameJson } from "../../../../formats/api/game-schema.ts";
import { type Caller, hasKeyOf, type KeyHolder } from "../../../platform/caller.ts";
import type { Redactor } from "../../../players/index.ts";
import { etagOf, viewOf } from "../../etags.ts";
import type { GameSummary } from "../../feed-entries.ts";
import type { GameRecord } from "../../game-record.ts";
import type { GameClock } from "../storing/game-clock.ts";
import { peopleIn, redactGame, redactSummaries } from "./redaction.ts";

const RATED_GAMES_KEPT = 5000;

type RatingChanges = BySeat<RatingChange | undefined>;

/** Gives what a finished rated game did to each side's rating, or null if it did not count. */
export type RatingChangeSource = (game: Game) => Promise<RatingChanges | null>;

/** Who reads a game, and what they asked to have with it. */
export interface Reader extends KeyHolder {
  readonly playerId?: string | undefined;
  readonly include?: Inclusion | undefined;
}

/** @returns The caller as the reader of a game. */
export function readerOf(caller: Caller | null, include: Reader["include"]): Reader {
  return { playerId: caller?.playerId, appId: caller?.appId, hasKey: caller?.hasKey, include };
}

/** The little of a game that its stamp depends on, for a cache that must not keep the whole in memory. */
export interface Stamped {
  readonly deadline: number | null;
  readonly playerIds: readonly string[];
  /** The game's id, if it is rated and over. */
  readonly ratedId: string | null;
}

/** @returns What `stampOf` needs of a game. */
export function stampedPartOf(game: Game): Stamped {
  return {
    deadline: deadlineAt(game),
    playerIds: peopleIn(game),
    ratedId: mayHaveCounted(game) ? game.id : null,
  };
}

/**
 * Shows games. Besides its log, a game shows what can change without an event: its players'
 * usernames and bans, its deadline after an outage, and its effect on ratings.
 */
export class GamePresenter {
  readonly #ratingChanges = new QuickLRU<string, RatingChanges | undefined>({
    maxSize: RATED_GAMES_KEPT,
  });
  /** Spectators, pollers and lists read one version many times, so its text is kept while it is current. */
  readonly #texts = new WeakMap<Game, { readonly view: string; readonly text: string }>();

  constructor(
    private readonly clock: GameClock,
    private readonly redactor: Redactor,
    private readonly ratingSource: RatingChangeSource,
  ) {}

  /**
   * Brings into memory what the other methods need. It never fails: a stored move must be acknowledged even so.
   * @returns Nothing if all is there already, as it mostly is.
   */
  load(game: Game): Promise<unknown> | undefined {
    const needsRatings = mayHaveCounted(game) && !this.#ratingChanges.has(game.id);
    const loading = this.redactor.load(peopleIn(game));
    if (!loading && !needsRatings) return undefined;
    return Promise.allSettled([
      loading,
      needsRatings &&
        this.ratingSource(game).then((changes) =>
          this.#ratingChanges.set(game.id, changes ?? undefined),
        ),
    ]);
  }

  /** @returns The game as the API shows it. */
  json(game: Game, reader: Reader = {}): GameJson {
    const { playerId, include } = reader;
    const userAt = (seat: Seat): string | undefined =>
      this.redactor.userOf(game.players[seat].playerId, reader);
    return gameJson(this.shown(game, playerId), {
      deadline: this.clock.wallTimeOf(deadlineAt(game)),
      ratingChanges: mayHaveCounted(game) ? this.#shownRatings(game) : undefined,
      playerId,
      include,
      users: hasKeyOf(reader, game.setup.app) ? [userAt(0), userAt(1)] : undefined,
    });
  }

  /** @returns The same as `json`, as text. */
  text(game: Game, reader: Reader): string {
    const { playerId } = reader;
    const isInside = playerId !== undefined && isParticipant(game, playerId);
    const view = `${isInside}${viewOf(game, this.stampOf(stampedPartOf(game)), reader)}`;
    let kept = this.#texts.get(game);
    if (kept?.view !== view) {
      const json = Object.assign(this.json(game, reader), { you: undefined });
      kept = { view, text: JSON.stringify(json) };
      this.#texts.set(game, kept);
    }
    if (playerId === undefined) return kept.text;
    return `${kept.text.slice(0, -1)},"you":{"seats":[${seatsOf(game, playerId).join()}]}}`;
  }

  /** @returns A tag that changes whenever `text` does. */
  etag(game: Game, reader: Reader): string {
    return etagOf(game, this.stampOf(stampedPartOf(game)), reader);
  }

  /**
   * @param readerId - The player who asks, if any.
   * @returns The game as that reader may see it, for drawing or for a file. `load` comes first.
   */
  shown(game: Game, readerId?: string): Game {
    return redactGame(game, this.redactor, readerId);
  }

  /** Like `shown`, for games that have not been loaded. */
  async shownRecords(records: readonly GameRecord[], readerId?: string): Promise<GameRecord[]> {
    await this.redactor.load(records.flatMap(({ game }) => peopleIn(game)));
    return records.map((record) => ({ ...record, game: this.shown(record.game, readerId) }));
  }

  /** @returns The games as an index may hold them. */
  shownSummaries(summaries: readonly GameSummary[]): Promise<GameSummary[]> {
    return redactSummaries(summaries, this.redactor);
  }

  /** @returns A text that changes whenever the game is shown otherwise at the same version; mostly "". */
  stampOf({ deadline, playerIds, ratedId }: Stamped): string {
    const revision = this.redactor.revisionOf(playerIds);
    return (
      (deadline === null ? "" : `-d${this.clock.wallTimeOf(deadline)}`) +
      (revision === 0 ? "" : `-p${revision}`) +
      (ratedId !== null && this.#ratingChanges.has(ratedId) ? "-r" : "")
    );
  }

  /** A deleted player's rating is hidden at once, though it may still be stored or in memory. */
  #shownRatings({ id, players }: Game): RatingChanges {
    const shownAt = (seat: Seat): RatingChange | undefined => {
      const { playerId } = players[seat];
      const isGone = playerId !== undefined && this.redactor.isDeleted(playerId);
      return isGone ? undefined : this.#ratingChanges.get(id)?.[seat];
    };
    return [shownAt(0), shownAt(1)];
  }
}

/** Whether it did is for the stored ratings to say, since the rule was another in earlier releases. */
function mayHaveCounted({ setup, result }: Game): boolean {
  return setup.rated === true && result !== null && result.reason !== "aborted";
}
