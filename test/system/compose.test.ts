// Runs what compose.yaml describes on loopback addresses, with a name server in place of Docker's.
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { decode, encode } from "dns-packet";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import { parse } from "yaml";
import { Api } from "../support/api.ts";
import { type Cluster, startCluster } from "../support/cluster.ts";
import { queryPostgresql } from "../support/databases.ts";
import { startNginx } from "../support/nginx.ts";
import { freePort, spawnServer } from "../support/process.ts";
import { openStream } from "../support/stream.ts";

const DOCKERS_NAME_SERVER = "127.0.0.11";
const SERVICE = "flipdrop";
/** The chance that so many requests all miss one of three servers is below one in a billion. */
const REQUESTS = 60;

const compose = parse(readFileSync("compose.yaml", "utf8").replaceAll("$$", "$"));
const { environment, deploy } = compose.services[SERVICE];

let cluster: Cluster;
beforeAll(async () => {
  cluster = await startCluster();
  // The image makes a database that is named after its user.
  const { POSTGRES_USER } = compose.services.database.environment;
  await queryPostgresql(cluster.url, `CREATE DATABASE ${POSTGRES_USER}`);
});
afterAll(() => cluster.remove());

/** Answers for the service's name with the addresses that the list holds at the time. */
async function startNameServer(addresses) {
  const socket = createSocket("udp4").on("message", (packet, sender) => {
    const { id, questions } = decode(packet);
    const known = questions[0].name === SERVICE ? addresses : [];
    const answers = known.map((data) => ({ type: "A", name: SERVICE, data }));
    socket.send(encode({ type: "response", id, questions, answers }), sender.port, sender.address);
  });
  await once(socket.bind(0, "127.0.0.1"), "listening");
  onTestFinished(() => void socket.close());
  return `127.0.0.1:${socket.address().port}`;
}

async function startReplica(host, port) {
  const server = await spawnServer({
    ...environment,
    DATABASE_URL: environment.DATABASE_URL.replace("@database/", `@${new URL(cluster.url).host}/`),
    HOST: host,
    PORT: String(port),
  });
  onTestFinished(async () => void (await server.stop("SIGKILL")));
  return { ...server, url: `http://${host}:${port}` };
}

async function startProxy(addresses, port) {
  const [, directives] = /^server \{\s+listen 80;(.*)\}\s*$/s.exec(compose.configs.nginx.content);
  return startNginx(
    { url: `http://${SERVICE}:${port}` },
    directives
      .replace(DOCKERS_NAME_SERVER, await startNameServer(addresses))
      .replace(`http://${SERVICE}:3000`, "http://127.0.0.1:3000"),
  );
}

const hasServedGames = async ({ url }) =>
  (await new Api(url).get("/metrics")).text.includes('route="/v1/games/:id"');

it("spreads a game over the servers, and goes on when one dies and another comes", async () => {
  const port = await freePort();
  const addresses = Array.from({ length: deploy.replicas }, (_, index) => `127.0.0.${index + 2}`);
  const replicas = await Promise.all(addresses.map((host) => startReplica(host, port)));
  const api = new Api(await startProxy(addresses, port));
  const game = await api.create({ kind: "connect-four" });
  async function expectEveryReadAt(ply) {
    for (let read = 0; read < REQUESTS; read++) expect((await api.read(game)).ply).toBe(ply);
  }

  const stream = await openStream(api.url, game.id);
  await stream.reach((await api.play(game, ..."445")).version);
  stream.close();
  await expectEveryReadAt(3);
  expect(await Promise.all(replicas.map(hasServedGames))).toEqual([true, true, true]);

  await replicas[0].stop("SIGKILL");
  await api.play(game, ..."533");
  await expectEveryReadAt(6);

  addresses[0] = `127.0.0.${deploy.replicas + 2}`;
  const newcomer = await startReplica(addresses[0], port);
  await expect.poll(() => api.read(game).then(() => hasServedGames(newcomer))).toBe(true);
  expect((await api.play(game, "6")).status).toBe("finished");
});

it("trusts the proxy's network, and no other", () => {
  expect([{ subnet: environment.TRUST_PROXY }]).toEqual(compose.networks.default.ipam.config);
});
