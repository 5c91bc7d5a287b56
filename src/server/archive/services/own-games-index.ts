import { setImmediate } from "node:timers/promises";
import type { Games } from "../../games/index.ts";
import { fingerprintsOfStored } from "../fingerprints.ts";
import { type RecordKeyRepository, recordKey } from "../repository/record-keys.ts";

const GAMES_PER_PAGE = 400;

/** A stored game, with what is needed to give it keys. */
interface Fingerprinted {
  readonly gameId: string;
  readonly fingerprints: readonly string[];
  /** Null once it is over. */
  readonly version: number | null;
}

/**
 * Gives a player's stored games the keys by which an import recognises them. It runs when they
 * import, so that play pays nothing for it. A game is read again only if it has changed.
 */
export class OwnGamesIndex {
  constructor(
    private readonly games: Games,
    private readonly repository: RecordKeyRepository,
  ) {}

  /** @param signal - Ends the work early, after the page under way. */
  async update(playerId: string, signal: AbortSignal): Promise<void> {
    for (let after: string | undefined; !signal.aborted; ) {
      const ids = await this.games.lists.oldestIds({ playerId }, GAMES_PER_PAGE, after);
      if (ids.length > 0) await this.#updatePage(playerId, ids);
      if (ids.length < GAMES_PER_PAGE) return;
      after = ids.at(-1);
      await setImmediate();
    }
  }

  async #updatePage(playerId: string, page: readonly string[]): Promise<void> {
    const ids = await this.repository.incompleteAmong(page, playerId);
    if (ids.length === 0) return;
    const stored = await this.repository.keysOf(ids);
    const games = await this.games.bulk.readUncached(
      ids,
      ({ game }): Fingerprinted => ({
        gameId: game.id,
        fingerprints: fingerprintsOfStored(playerId, game),
        version: game.result ? null : game.version,
      }),
    );

    const ownKeys = new Map(
      stored.map(({ key, gameId }) => [`${gameId} ${key.split(".")[0]}`, key]),
    );
    const nextCopies = new Map<string, Promise<number>>();
    const newKeyFor = async (fingerprint: string): Promise<string> => {
      const copy = nextCopies.get(fingerprint) ?? this.#firstFreeCopy(fingerprint);
      nextCopies.set(
        fingerprint,
        copy.then(
          (taken) => taken + 1,
          () => 0,
        ),
      );
      return recordKey(fingerprint, await copy);
    };
    const keys = games.flatMap(({ gameId, fingerprints, version }) =>
      fingerprints.map(async (fingerprint) => ({
        key: ownKeys.get(`${gameId} ${fingerprint}`) ?? (await newKeyFor(fingerprint)),
        gameId,
        completeFor: playerId,
        version,
      })),
    );
    await this.repository.save(await Promise.all(keys));
  }

  /** Nearly every fingerprint is new, and those are looked up together. */
  async #firstFreeCopy(fingerprint: string): Promise<number> {
    const isTaken = (await this.repository.findGame(recordKey(fingerprint, 0))) !== undefined;
    return isTaken ? this.repository.countCopies(fingerprint) : 0;
  }
}
