import { once } from "node:events";
import { connect, createServer, type Socket } from "node:net";
import { onTestFinished } from "vitest";

/** A TCP relay for the current test, which fails as networks do. */
export async function startFlakyLink(target: string) {
  let targetPort = Number(new URL(target).port);
  const pairs = new Set<Socket[]>();
  let refuses = (_request: string) => false;
  const server = createServer((near) => {
    const far = connect(targetPort, "127.0.0.1");
    const pair = [near, far];
    const cut = () => pairs.has(pair) && pair.map((socket) => socket.destroy());
    pairs.add(pair);
    near.on("data", (bytes) => (refuses(String(bytes)) ? cut() : far.write(bytes)));
    far.on("data", (bytes) => near.write(bytes));
    for (const socket of pair) socket.on("error", cut).on("close", cut);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const silenced: Socket[] = [];
  onTestFinished(() => {
    for (const socket of [...silenced, ...[...pairs].flat()]) socket.destroy();
    server.close();
  });
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    /** The connections that are open stay so, and never carry another byte. New ones work. */
    dropInSilence() {
      for (const socket of [...pairs].flat()) silenced.push(socket.removeAllListeners("data"));
      pairs.clear();
    },
    /** Cuts every connection, and sends new ones to that server. */
    leadTo(url: string) {
      targetPort = Number(new URL(url).port);
      for (const socket of [...pairs].flat()) socket.destroy();
    },
    /** Cuts each connection on which such a request is sent. */
    refuse(pattern: RegExp | null) {
      refuses = (request) => pattern?.test(request) ?? false;
    },
  };
}
