import QuickLRU from "quick-lru";
import type { BySeat, Seat } from "../../../engine/board.ts";
import { countsForRatings, deadlineAt, type Game } from "../../../engine/game/game.ts";
import { gameJson, type RatingChange } from "../../../formats/api/game-json.ts";
import type { GameJson } from "../../../formats/api/game-schema.ts";
import type { Directory } from "../../players/index.ts";
import type { GameClock } from "./game-clock.ts";

const RATED_GAMES_KEPT = 5000;

/** Gives what a finished rated game did to each side's rating, or null if that is not known yet. */
export type RatingChangeSource = (game: Game) => Promise<BySeat<RatingChange> | null>;

/** Who reads a game, and what they asked to have with it. */
export interface Reader {
  readonly playerId?: string | undefined;
  readonly include?: "moves" | undefined;
}

/** The little of a game that its stamp depends on, for a cache that must not keep the whole in memory. */
export interface Stamped {
  readonly deadline: number | null;
  readonly playerIds: readonly (string | undefined)[];
  /** The game's id, if it counts for ratings. */
  readonly ratedId: string | null;
}

/** @returns What `stampOf` needs of a game. */
export function stampedPartOf(game: Game): Stamped {
  return {
    deadline: deadlineAt(game),
    playerIds: playerIdsOf(game),
    ratedId: countsForRatings(game) ? game.id : null,
  };
}

/**
 * Shows games. Besides its log, a game shows what can change without an event: its players'
 * usernames and bans, its deadline after an outage, and its effect on ratings.
 */
export class GamePresenter {
  readonly #clock: GameClock;
  readonly #directory: Directory;
  readonly #ratingChanges = new QuickLRU<string, BySeat<RatingChange>>({
    maxSize: RATED_GAMES_KEPT,
  });
  #ratingSource: RatingChangeSource = async () => null;

  constructor(clock: GameClock, directory: Directory) {
    this.#clock = clock;
    this.#directory = directory;
  }

  /** Until this is called, no game shows a change of rating. */
  takeRatingChangesFrom(source: RatingChangeSource): void {
    this.#ratingSource = source;
  }

  /**
   * Brings into memory what the other methods need. It never fails: a stored move must be acknowledged even so.
   * @returns Nothing if all is there already, as it mostly is.
   */
  load(game: Game): Promise<unknown> | undefined {
    const needsRatings = countsForRatings(game) && !this.#ratingChanges.has(game.id);
    const unknown = playerIdsOf(game).filter(
      (id) => id !== undefined && !this.#directory.peekFresh(id),
    );
    if (unknown.length === 0 && !needsRatings) return undefined;
    return Promise.allSettled([
      ...[...new Set(unknown)].map((id) => this.#directory.find(id as string)),
      needsRatings &&
        this.#ratingSource(game).then(
          (changes) => changes && this.#ratingChanges.set(game.id, changes),
        ),
    ]);
  }

  /** @returns The game as the API shows it. */
  json(game: Game, { playerId, include }: Reader = {}): GameJson {
    return gameJson(this.named(game), {
      deadline: this.#clock.wallTimeOf(deadlineAt(game)),
      ratingChanges: countsForRatings(game) ? this.#ratingChanges.get(game.id) : undefined,
      playerId,
      withMoves: include === "moves",
    });
  }

  /** @returns The game with its players' usernames, and without the words that a banned player chose. */
  named(game: Game): Game {
    if (this.#revisionOf(playerIdsOf(game)) === 0) return game;
    const { setup, players } = game;
    const isCreatorBanned = this.#directory.peek(setup.creator)?.isBanned;
    const seated = (seat: Seat): Game["players"][Seat] => {
      const holder = players[seat];
      const account =
        holder.playerId === undefined ? undefined : this.#directory.peek(holder.playerId);
      const isNamedByBanned =
        isCreatorBanned &&
        !(setup.tournament && account) &&
        holder.name === setup.players[seat].name;
      const name = account?.isBanned || isNamedByBanned ? undefined : holder.name;
      // The player who imported a game holds its seats, but did not play it.
      const username = account?.isBanned || setup.imported ? null : account?.username;
      return { ...holder, name, username: username ?? undefined };
    };
    const shown = isCreatorBanned ? { ...setup, tag: undefined } : setup;
    return { ...game, setup: shown, players: [seated(0), seated(1)] };
  }

  /** @returns A text that changes whenever the game is shown otherwise at the same version; mostly "". */
  stampOf({ deadline, playerIds, ratedId }: Stamped): string {
    const revision = this.#revisionOf(playerIds);
    return (
      (deadline === null ? "" : `-d${this.#clock.wallTimeOf(deadline)}`) +
      (revision === 0 ? "" : `-p${revision}`) +
      (ratedId !== null && this.#ratingChanges.has(ratedId) ? "-r" : "")
    );
  }

  /** Revisions rise over all players, so the greatest tells of a change to any. */
  #revisionOf(playerIds: Stamped["playerIds"]): number {
    let greatest = 0;
    for (const id of playerIds)
      if (id !== undefined) greatest = Math.max(greatest, this.#directory.peek(id)?.revision ?? 0);
    return greatest;
  }
}

function playerIdsOf({ players, setup }: Game): (string | undefined)[] {
  return [players[0].playerId, players[1].playerId, setup.creator];
}
