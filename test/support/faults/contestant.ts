// One side of a match, in a process of its own. The first creates the games, and each plays every
// game that needs it. It prints its histories as JSON.

import { Flipdrop } from "../../../src/client/index.ts";
import { seededRandom } from "../../../src/engine/random.ts";
import { inParallel, playAndRecord } from "./player.ts";

const AT_ONCE = 20;
const { url, token, opponent, games, seed } = JSON.parse(process.argv[2]);
const client = new Flipdrop(url, { token });
const random = seededRandom(seed);
const histories = new Map();

if (opponent) {
  await inParallel(games, AT_ONCE, async (index) => {
    const kind = index % 4 ? { kind: "connect-four" } : { kind: "othello", rules: { size: 6 } };
    const { id } = await client.createGame({
      ...kind,
      players: [{}, { control: "open", player: opponent }],
    });
    histories.set(id, await playAndRecord(client, id, random));
  });
} else {
  while (histories.size < games) {
    const waiting = await client.listGames({
      scope: "mine",
      turn: "mine",
      status: "waiting",
      wait: 2,
    });
    for (const { id } of waiting.games) {
      await client.join(id);
      histories.set(id, playAndRecord(client, id, random));
    }
  }
}
console.log(
  JSON.stringify(
    await Promise.all([...histories].map(async ([id, history]) => [id, await history])),
  ),
);
