import { setImmediate } from "node:timers/promises";
import type { Games } from "../../games/index.ts";
import { fingerprintsOfStored, nextKey } from "../fingerprints.ts";
import type { ImportRepository } from "../repository.ts";

const GAMES_PER_PAGE = 400;

/**
 * Gives a player's stored games the keys by which an import recognises them. It runs when they
 * import, so that play pays nothing for it. A game is read again only if it has changed.
 * @param signal - Ends the work early, after the page under way.
 */
export async function giveOwnGamesKeys(
  { lists, bulk }: Games,
  repository: ImportRepository,
  playerId: string,
  signal: AbortSignal,
): Promise<void> {
  for (let after: string | undefined; !signal.aborted; ) {
    const page = await lists.oldestIds({ playerId }, GAMES_PER_PAGE, after);
    const ids = page.length > 0 ? await repository.incompleteAmong(page, playerId) : [];
    if (ids.length > 0) await giveKeys(ids);
    if (page.length < GAMES_PER_PAGE) return;
    after = page.at(-1);
    await setImmediate();
  }

  /** A game keeps the key that it has for a fingerprint. Otherwise it gets that fingerprint's next free key. */
  async function giveKeys(ids: readonly string[]): Promise<void> {
    const stored = await repository.keysOf(ids);
    const kept = new Map(stored.map(({ key, gameId }) => [`${gameId} ${key.split(".")[0]}`, key]));
    const byGame = await bulk.readUncached(ids, ({ game }) =>
      fingerprintsOfStored(playerId, game).map((fingerprint) => ({
        fingerprint,
        key: kept.get(`${game.id} ${fingerprint}`),
        row: { gameId: game.id, completeFor: playerId, version: game.result ? null : game.version },
      })),
    );
    const wanted = byGame.flat();
    const unkeyed = new Set(wanted.flatMap(({ key, fingerprint }) => (key ? [] : fingerprint)));
    const copies = new Map<string, number>();
    await Promise.all(
      [...unkeyed].map(async (each) => copies.set(each, await repository.countCopies(each))),
    );
    await repository.saveKeys(
      wanted.map(({ fingerprint, key, row }) => ({
        ...row,
        key: key ?? nextKey(copies, fingerprint),
      })),
    );
  }
}
