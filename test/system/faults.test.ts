// FAULT_GAMES=1000 runs the long form, and FAULT_SEED another sequence of faults.
import { setTimeout } from "node:timers/promises";
import { expect, it } from "vitest";
import { pick, seededRandom } from "../../src/engine/random.ts";
import { startFarm } from "../support/faults/farm.ts";
import { merge } from "../support/faults/history.ts";
import { inParallel, judge, playAndRecord } from "../support/faults/player.ts";

const GAMES = Number(process.env.FAULT_GAMES ?? 120);
const SEED = Number(process.env.FAULT_SEED ?? 7);
const GAMES_AT_ONCE = 40;
const GAMES_BETWEEN_FAULTS = 15;
const EVERY_NTH_FAULT_HITS_THE_DATABASE = 3;

it("loses, doubles and skips nothing while servers are killed and PostgreSQL restarts", {
  timeout: 3_600_000,
}, async () => {
  const [routing, faulting] = [seededRandom(SEED), seededRandom(SEED + 1)];
  const { cluster, newClient, kill } = await startFarm(3, routing);

  async function playOne(index) {
    // Games wait for the faults to keep up, so that every fault strikes games in play.
    while (index >= (faults.kills + faults.restarts + 2) * GAMES_BETWEEN_FAULTS + GAMES_AT_ONCE)
      await setTimeout(50);
    const random = seededRandom(SEED * 100_000 + index);
    const [host, guest] = [newClient(), newClient()];
    const control = pick(["local", "invite", "bot"], random);
    const isAbandoned = random() < 0.15;
    const game = await host.createGame({
      ...pick([{ kind: "connect-four" }, { kind: "othello", rules: { size: 4 } }], random),
      players: [{}, { control, level: control === "bot" ? 2 : undefined }],
      clock: isAbandoned
        ? { perMove: 2 }
        : pick([undefined, { initial: 300, increment: 1 }], random),
    });
    if (control === "invite") await guest.join(game.id, { code: game.invites[0].code });
    const players = control === "invite" ? [host, guest] : [host];
    const parts = await Promise.all(
      players.map((client) => playAndRecord(client, game.id, random, isAbandoned ? 4 : undefined)),
    );
    finished++;
    return { host, id: game.id, history: merge(...parts) };
  }

  let finished = 0;
  const faults = { kills: 0, restarts: 0 };
  const playing = inParallel(GAMES, GAMES_AT_ONCE, playOne);
  for (
    let due = GAMES_BETWEEN_FAULTS, count = 1;
    due < GAMES;
    due += GAMES_BETWEEN_FAULTS, count++
  ) {
    while (finished < due) await Promise.race([setTimeout(faulting() * 50), playing]);
    if (count % EVERY_NTH_FAULT_HITS_THE_DATABASE === 0) {
      await cluster.crash();
      await setTimeout(faulting() * 2000);
      await cluster.start();
      faults.restarts++;
    } else {
      await kill([pick([0, 1, 2], faulting)]);
      faults.kills++;
    }
  }

  const games = await playing;
  const found = await inParallel(GAMES, GAMES_AT_ONCE, async (index) => {
    const { host, id, history } = games[index];
    const created = (await host.listGames({ scope: "mine" })).games.length;
    return [
      ...(created === 1 ? [] : [`doubled: ${created} games`]),
      ...(await judge(host, id, history)),
    ];
  });
  const moves = games.reduce((sum, { history }) => sum + history.moves.length, 0);
  console.log(
    `${GAMES} games, ${moves} acknowledged moves, ${faults.kills} kills, ${faults.restarts} database restarts`,
  );
  expect(found.flat()).toEqual([]);
});
