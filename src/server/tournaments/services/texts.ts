import { LRUCache } from "lru-cache";
import { standingsText } from "../../../competition/standings-table.ts";
import { KeyedMutex } from "../../platform/mutex.ts";
import type { TimeSlicer } from "../../platform/time-slicer.ts";
import {
  crosstableRounds,
  type NamedTournament,
  standingRows,
  standingsCsv,
  tournamentJson,
} from "../schemas/tournament-json.ts";

export const STANDINGS_FORMATS = ["json", "csv", "text"] as const;
export type StandingsFormat = (typeof STANDINGS_FORMATS)[number];

const MAX_CACHED_LENGTH = 8_000_000;
/** Texts expire, since a database that has lost commits can reuse a version's number for other content. */
const LIFETIME_MS = 5000;

/** Writes what all of a tournament's readers see: once for each version, and in turns with other requests. */
export class TournamentTexts {
  readonly #writing = new KeyedMutex();
  readonly #cache = new LRUCache<string, string>({
    maxSize: MAX_CACHED_LENGTH,
    sizeCalculation: (text) => text.length,
    ttl: LIFETIME_MS,
  });

  constructor(private readonly slicer: TimeSlicer) {}

  /** @returns The tournament as JSON. */
  tournament(named: NamedTournament): Promise<string> {
    return this.#once(named, "tournament", async () => {
      const json = await this.slicer.run(() => tournamentJson(named));
      return this.slicer.run(() => JSON.stringify(json));
    });
  }

  /** @returns The standings, with the crosstable. */
  standings(named: NamedTournament, as: StandingsFormat): Promise<string> {
    const { format } = named.tournament.settings;
    return this.#once(named, as, async () => {
      const standings = await this.slicer.run(() => standingRows(named));
      const json = { standings, crosstable: (await this.#gather(crosstableRounds(named))).flat() };
      if (as === "csv")
        return (await this.#gather(standingsCsv(json, format, named.isForApp))).join("");
      return this.slicer.run(() =>
        as === "json" ? JSON.stringify(json) : standingsText(json, format),
      );
    });
  }

  #once(named: NamedTournament, what: string, write: () => Promise<string>): Promise<string> {
    const { tournament, revision, isForApp } = named;
    const key = `${tournament.id} ${tournament.version} ${revision} ${isForApp} ${what}`;
    return this.#writing.run(key, async () => {
      // Each reader takes a turn too, since sending a long text is work of its own.
      const known = await this.slicer.run(() => this.#cache.get(key));
      if (known !== undefined) return known;
      const text = await write();
      this.#cache.set(key, text);
      return text;
    });
  }

  async #gather<Part>(parts: Iterator<Part>): Promise<Part[]> {
    const all: Part[] = [];
    for (;;) {
      const next = await this.slicer.run(() => parts.next());
      if (next.done) return all;
      all.push(next.value);
    }
  }
}
