import { Refusal } from "../engine/refusal.ts";
import type { TextFormat } from "../formats/files/format.ts";
import { STAGES } from "../store/projection.ts";
import type { Store } from "../store/store.ts";
import { recordOf } from "./game-record.ts";
import type { Slices } from "./slices.ts";

const IDS_PER_QUERY = 500;
const GAMES_PER_SLICE = 12;

/** Which of a player's games to export. */
export interface Selection {
  readonly playerId: string;
  readonly kind?: string | undefined;
  readonly tag?: string | undefined;
}

/** Writes many games as one file. They bypass the ledger, whose memory is for games in play. */
export class Exports {
  readonly #store: Store;
  readonly #slices: Slices;

  /**
   * @param store - Holds the games.
   * @param slices - Paces the work.
   */
  constructor(store: Store, slices: Slices) {
    this.#store = store;
    this.#slices = slices;
  }

  /**
   * @param selection - Whose games, and which.
   * @param format - How to write them. A game that it cannot hold becomes a remark that says so.
   * @returns The file in parts, oldest game first. Each part is read only when it is asked for.
   * @throws UnavailableError if the games cannot be listed.
   */
  async open(selection: Selection, format: TextFormat): Promise<AsyncIterable<string>> {
    return this.#parts(await this.#idsOf(selection), format);
  }

  async *#parts(ids: readonly string[], format: TextFormat): AsyncGenerator<string> {
    const { opening = "", separator = "", closing = "" } = format.collection;
    yield opening;
    let lead = "";
    for (let start = 0; start < ids.length; start += GAMES_PER_SLICE) {
      const some = ids.slice(start, start + GAMES_PER_SLICE);
      const written = await this.#slices.take(() =>
        Promise.all(some.map((id) => this.#write(id, format))),
      );
      const texts = written.filter((text) => text !== null);
      if (texts.length === 0) continue;
      yield lead + texts.join(separator);
      lead = separator;
    }
    yield closing;
  }

  /** Gives null for a game that has been deleted since it was listed. */
  async #write(id: string, { write, collection }: TextFormat): Promise<string | null> {
    const log = await this.#store.reader.read(id, 0);
    const text = log && write(recordOf(id, log).game, log);
    return text instanceof Refusal
      ? `${collection.remark} Game ${id} is left out. ${text.detail}\n`
      : text;
  }

  /** Lists run newest first, so the ids are gathered before the first game is written. */
  async #idsOf({ playerId, kind, tag }: Selection): Promise<string[]> {
    const query = {
      audience: playerId,
      stages: STAGES,
      kind,
      tag,
      awaited: false,
      limit: IDS_PER_QUERY,
    };
    const ids: string[] = [];
    while (true) {
      const page = await this.#slices.take(() =>
        this.#store.list({ ...query, before: ids.at(-1) }),
      );
      ids.push(...page);
      if (page.length < IDS_PER_QUERY) return ids.reverse();
    }
  }
}
