// An ordinary player, in a process of its own so that the load on the server does not delay it.
// Given a server's URL it plays there, and at the next message it reports how long each request took.
import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { send } from "./http.ts";

const PAUSE_MS = 5;
const MOVES = [..."1122337654"];

async function play(url: string, isOver: () => boolean): Promise<number[]> {
  const times: number[] = [];
  const timed = async <Reply>(...call: Parameters<typeof send>): Promise<Reply> => {
    await setTimeout(PAUSE_MS);
    const start = performance.now();
    const reply = await send<Reply>(...call);
    times.push(performance.now() - start);
    return reply;
  };
  while (!isOver()) {
    const { id, token } = await timed<{ id: string; token: string }>("POST", `${url}/v1/games`, {
      body: { kind: "connect-four", clock: { perMove: 60 } },
    });
    for (const move of MOVES)
      await timed("POST", `${url}/v1/games/${id}/moves`, { token, body: { move } });
    await timed("GET", `${url}/v1/games/${id}`);
    await timed("GET", `${url}/v1/games?scope=mine&turn=mine`, { token });
  }
  return times;
}

while (true) {
  process.send?.("ready");
  const [url] = await once(process, "message");
  let isOver = false;
  process.once("message", () => {
    isOver = true;
  });
  process.send?.(await play(url, () => isOver));
  await once(process, "message");
}
