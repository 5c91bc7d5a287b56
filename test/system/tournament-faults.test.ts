import { setTimeout } from "node:timers/promises";
import { expect, it } from "vitest";
import { pick, seededRandom } from "../../src/engine/random.ts";
import { queryPostgresql } from "../support/databases.ts";
import { startFarm } from "../support/faults/farm.ts";
import { sized } from "../support/sizes.ts";
import { expectRecount, openTournament, runBot } from "../support/tournaments.ts";

const ENTRANTS = 7;

it.each([
  ["round-robin", [42], sized(150, 50)],
  ["swiss", [24], sized(80, 50)],
  ["knockout", [12, 14, 16, 18, 20, 22, 24], 50],
])(
  "finishes a %s on two servers with PostgreSQL, under kills",
  async (format, gameCounts, movesBetweenKills) => {
    const random = seededRandom(17);
    const farm = await startFarm(2, random);
    const settings = { format, rules: { width: 5, height: 4 }, clock: { perMove: 20 } };
    const cup = await openTournament(farm, settings, ENTRANTS - 1, farm.newClient);
    await cup.organiser.tournaments.addBot(cup.id, 2);
    let moves = 0;
    for (const bot of cup.entrants)
      runBot(bot, async ({ legalMoves }) => {
        moves++;
        return pick(legalMoves, random);
      });

    let tournament = null;
    const finished = cup
      .start()
      .then(cup.finished)
      .then((last) => {
        tournament = last;
      });
    let kills = 0;
    while (!tournament) {
      if (moves < (kills + 1) * movesBetweenKills) await Promise.race([setTimeout(10), finished]);
      else await farm.kill([[0, 1], [0], [1]][kills++ % 3]);
    }

    const games = await cup.games();
    expect(kills).toBeGreaterThan(1);
    expect(gameCounts).toContain(games.length);
    expect(await queryPostgresql(farm.cluster.url, 'SELECT id FROM "Game"')).toHaveLength(
      games.length,
    );
    expect(games.map(({ result }) => result.reason)).not.toContain("timeout");
    expectRecount(tournament, games);
  },
);
