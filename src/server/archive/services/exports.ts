import type { Game } from "../../../engine/game/game.ts";
import { Refusal } from "../../../engine/refusal.ts";
import { CollectionWriter } from "../../../formats/files/collection.ts";
import type { Occasion, TextFormat } from "../../../formats/files/format.ts";
import { MAX_GAME_LENGTH } from "../../../formats/files/open-file.ts";
import type { GameSearch, Games, OwnGames } from "../../games/index.ts";
import { orThrow } from "../../platform/api-error.ts";
import { chunksOf } from "../../platform/paging.ts";
import type { TimeSlicer } from "../../platform/time-slicer.ts";

const IDS_PER_QUERY = 500;
const GAMES_PER_PART = 10;

/** The most memory that an export of many games keeps while its reader is slow. */
export const EXPORT_BYTES = GAMES_PER_PART * MAX_GAME_LENGTH;

type OccasionOf = (game: Game) => Occasion;

/** Writes games as files. */
export class Exports {
  constructor(
    private readonly games: Games,
    private readonly search: GameSearch,
    private readonly slicer: TimeSlicer,
  ) {}

  /**
   * @param readerId - The player who asks, if any.
   * @returns The file's text, and its name without an extension.
   * @throws ApiError if there is no such game, or the format cannot hold it.
   */
  async one(
    id: string,
    format: TextFormat,
    readerId?: string,
  ): Promise<{ name: string; text: string }> {
    const { game, log } = await this.games.reader.getRecord(id);
    const text = orThrow(
      await this.slicer.run(() => format.write(this.games.presenter.shown(game, readerId), log)),
    );
    return { name: `${game.setup.kind}-${id}`, text };
  }

  /**
   * @param format - How to write the games. One that it cannot hold is left out, and the file says so.
   * @returns The file in parts, oldest game first. Each part is read only when it is asked for.
   * @throws UnavailableError if the games cannot be listed.
   */
  async many(selection: OwnGames, format: TextFormat): Promise<AsyncIterable<string>> {
    const idsAfter = (after?: string): Promise<string[]> =>
      this.games.lists.oldestIds(selection, IDS_PER_QUERY, after, this.search);
    // The first page is read now, so that a failure is an error reply and not a file that is cut off.
    const firstIds = await idsAfter();
    async function* pages(): AsyncGenerator<readonly string[]> {
      for (let ids = firstIds; ids.length > 0; ids = await idsAfter(ids.at(-1))) yield ids;
    }
    return this.#parts(pages(), selection.playerId, format);
  }

  /**
   * Like `many`, for the games with those ids, in that order.
   * @throws ApiError if the format can hold none of them.
   */
  async listed(
    ids: readonly string[],
    format: TextFormat,
    occasionOf: OccasionOf,
  ): Promise<AsyncIterable<string>> {
    let refusal: Refusal | undefined;
    for (const some of chunksOf(ids, GAMES_PER_PART)) {
      const texts = await this.games.bulk.readUncached(some, ({ game, log }) =>
        format.write(game, log),
      );
      const refusals = texts.filter((text) => text instanceof Refusal);
      refusal = refusals.length < texts.length ? undefined : (refusal ?? refusals[0]);
      if (refusals.length < texts.length) break;
    }
    orThrow(refusal);
    return this.#parts([ids], undefined, format, occasionOf);
  }

  async *#parts(
    pages: AsyncIterable<readonly string[]> | Iterable<readonly string[]>,
    readerId: string | undefined,
    format: TextFormat,
    occasionOf?: OccasionOf,
  ): AsyncGenerator<string> {
    const writer = new CollectionWriter(format);
    yield format.collection.opening ?? "";
    for await (const ids of pages) {
      for (const some of chunksOf(ids, GAMES_PER_PART)) {
        const written = await this.games.bulk.readShown(some, readerId, ({ game, log }) => {
          const occasion = occasionOf?.(game);
          return { game, log, occasion, text: format.write(game, log, occasion) };
        });
        const part = written
          .splice(0)
          .map((each) => writer.add(each))
          .join("");
        if (part !== "") yield part;
      }
    }
    yield writer.end();
  }
}
