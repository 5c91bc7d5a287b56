import { LRUCache } from "lru-cache";
import { standingsText } from "../../../competition/standings-table.ts";
import { KeyedMutex } from "../../platform/mutex.ts";
import type { TimeSlicer } from "../../platform/time-slicer.ts";
import { roundJson } from "../schemas/round-json.ts";
import { roundCsv, roundText, standingsCsv } from "../schemas/tables.ts";
import type { RoundJson } from "../schemas/tournament.ts";
import { type NamedTournament, standingRows, tournamentJson } from "../schemas/tournament-json.ts";

export const TABLE_FORMATS = ["json", "csv", "text"] as const;
export type TableFormat = (typeof TABLE_FORMATS)[number];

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
      const standings = await this.slicer.runSteps(standingRows(named));
      const json = await this.slicer.run(() => tournamentJson(named, standings));
      return this.slicer.run(() => JSON.stringify(json));
    });
  }

  /** @returns The standings, with the crosstable. */
  standings(named: NamedTournament, as: TableFormat): Promise<string> {
    const { settings, rounds: paired } = named.tournament;
    return this.#once(named, as, async () => {
      const standings = await this.slicer.runSteps(standingRows(named));
      const rounds: RoundJson[] = [];
      for (const index of paired.keys())
        rounds.push(await this.slicer.run(() => roundJson(named, index)));
      const json = {
        standings,
        crosstable: rounds.flatMap(({ pairings }) => pairings),
        halfPoints: rounds.flatMap(({ absent }) => absent.filter(({ points }) => points > 0)),
      };
      if (as === "csv") return this.slicer.runSteps(standingsCsv(named, json));
      return this.slicer.run(() =>
        as === "json"
          ? JSON.stringify(json)
          : standingsText(json, settings.format, settings.tiebreaks),
      );
    });
  }

  /** @param index - Of a round that has been paired, from 0. */
  round(named: NamedTournament, index: number, as: TableFormat): Promise<string> {
    return this.#once(named, `${index} ${as}`, () =>
      this.slicer.run(() => {
        const json = roundJson(named, index);
        if (as === "json") return JSON.stringify(json);
        return as === "csv" ? roundCsv(named, json) : roundText(named, json);
      }),
    );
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
}
