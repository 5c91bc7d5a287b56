import { once } from "node:events";
import { createServer, request } from "node:http";
import type { Random } from "../../../src/engine/random.ts";

const DROP_CHANCE = 0.04;

/** A proxy that cuts connections at random: before a request, before its reply, and in a body or stream. */
export async function startLossyProxy(target: string, random: Random) {
  const dropped = { requests: 0, replies: 0, bodies: 0 };
  const server = createServer((incoming, outgoing) => {
    const drops = (what) => {
      if (random() >= DROP_CHANCE) return false;
      dropped[what]++;
      outgoing.destroy();
      return true;
    };
    if (drops("requests")) return;
    const forwarded = request(
      target + incoming.url,
      { method: incoming.method, headers: incoming.headers },
      (reply) => {
        if (drops("replies")) return;
        outgoing.writeHead(reply.statusCode, reply.headers).flushHeaders();
        reply
          .on("data", (chunk) => drops("bodies") || outgoing.write(chunk))
          .on("end", () => outgoing.end());
      },
    );
    forwarded.on("error", () => outgoing.destroy());
    outgoing.on("close", () => outgoing.writableEnded || forwarded.destroy());
    incoming.pipe(forwarded);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    dropped,
    close: () => server.close().closeAllConnections(),
  };
}
