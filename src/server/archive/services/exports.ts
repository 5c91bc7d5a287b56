import { Refusal } from "../../../engine/refusal.ts";
import type { TextFormat } from "../../../formats/files/format.ts";
import type { GameRecord } from "../../games/game-record.ts";
import { STAGES } from "../../games/listings.ts";
import type { Store } from "../../games/repository/game-repository.ts";
import type { Ledger } from "../../games/services/game-store.ts";

const IDS_PER_QUERY = 500;
export const GAMES_PER_PART = 10;

/** Which of a player's games to export. */
export interface Selection {
  readonly playerId: string;
  readonly kind?: string | undefined;
  readonly tag?: string | undefined;
}

/** Writes many games as one file, with only a few of them in memory at a time. */
export class Exports {
  readonly #store: Store;
  readonly #ledger: Ledger;

  constructor(store: Store, ledger: Ledger) {
    this.#store = store;
    this.#ledger = ledger;
  }

  /**
   * @param format - How to write the games. One that it cannot hold becomes a remark that says so.
   * @returns The file in parts, oldest game first. Each part is read only when it is asked for.
   * @throws UnavailableError if the games cannot be listed.
   */
  async open(selection: Selection, format: TextFormat): Promise<AsyncIterable<string>> {
    return this.#parts(selection, await this.#idsAfter(selection), format);
  }

  async *#parts(
    selection: Selection,
    firstIds: string[],
    format: TextFormat,
  ): AsyncGenerator<string> {
    const { opening = "", separator = "", closing = "" } = format.collection;
    yield opening;
    let lead = "";
    for (let ids = firstIds; ids.length > 0; ids = await this.#idsAfter(selection, ids.at(-1))) {
      for (let start = 0; start < ids.length; start += GAMES_PER_PART) {
        const some = ids.slice(start, start + GAMES_PER_PART);
        const texts = await this.#ledger.scan(some, (record) => textOf(record, format));
        if (texts.length === 0) continue;
        yield lead + texts.join(separator);
        lead = separator;
      }
    }
    yield closing;
  }

  async #idsAfter({ playerId, kind, tag }: Selection, after?: string): Promise<string[]> {
    const ranges = STAGES.map((stage) => ({ audience: playerId, stage, after }));
    const rows = await this.#store.list({
      ranges,
      kind,
      tag,
      order: "oldest",
      limit: IDS_PER_QUERY,
    });
    return rows.map(({ gameId }) => gameId);
  }
}

function textOf({ game, log }: GameRecord, { write, collection }: TextFormat): string {
  const text = write(game, log);
  return text instanceof Refusal
    ? `${collection.remark} Game ${game.id} is left out. ${text.detail}\n`
    : text;
}
