// What a stored move and a read cost the server, beside a bare Fastify route in the same run.
// 64 connections play whole random games on SQLite, with default logging and the rate limiter on but
// raised. Creating, joining and packing a game count towards its moves. A figure is the CPU time of all
// the server's threads, as the median of five rounds taken in turn. The bare route checks a move with
// zod, and gives a reply of the same size. boardgame.io keeps its games in memory, and plays both seats
// over one WebSocket with no credentials.
//   --boardgame-io FOLDER   also measures that peer, installed in FOLDER
//   --baseline FOLDER       also measures a stored move on another build of Flipdrop
//   --only TEXT             runs the scenarios with TEXT in their name
import { parseArgs } from "node:util";
import { startBoardgameIo } from "./support/boardgame-io.ts";
import { Connection } from "./support/connection.ts";
import { send, sideBySide } from "./support/http.ts";
import {
  type Actor,
  CONNECTIONS,
  type Cost,
  measure,
  players,
  type Scenario,
} from "./support/load.ts";
import { percentile } from "./support/statistics.ts";
import { type Subject, startBare, startFlipdrop } from "./support/subject.ts";
import { verdict } from "./support/targets.ts";

const REMOTE = { kind: "connect-four", isRemote: true, target: 3 } as const;
/** `target` is the most that a move may cost, in bare routes. */
const SCENARIOS: readonly (Scenario & { readonly target: number })[] = [
  { name: "Connect Four", kind: "connect-four", target: 2.3 },
  { name: "Othello", kind: "othello", target: 2.3 },
  { name: "Connect Four, two tokens, clock, keys", ...REMOTE },
  { name: "The same with 2,048 games in play", ...REMOTE, gamesEach: 32 },
];
const TIMES_AS_FAST_AS_PEER = 2.5;

/** Code that runs once a batch takes this long to be optimised. */
const WARM_UP_SECONDS = 5;
/** The feed's consumers run once a second. */
const SETTLE_MS = 1200;
/** Replies from this far into a game set the size of the bare route's, and give games to read. */
const SAMPLE_PLIES = 6;

const { values: flags } = parseArgs({
  options: {
    "boardgame-io": { type: "string" },
    baseline: { type: "string" },
    only: { type: "string", default: "" },
    seconds: { type: "string", default: "3" },
    rounds: { type: "string", default: "5" },
  },
});

type Side = { readonly subject: Subject; readonly actors: readonly Actor[] };

/** Loads each side in turn, round after round, after one round to warm up. Gives the medians. */
async function compare(sides: Readonly<Record<string, Side>>, target: number): Promise<void> {
  const costs = new Map<string, Cost[]>(Object.keys(sides).map((name) => [name, []]));
  // A server closes a connection that has waited long for its first request.
  await Promise.all(Object.values(sides).flatMap(({ actors }) => actors.map((act) => act())));
  for (let round = 0; round <= Number(flags.rounds); round++) {
    for (const [name, { subject, actors }] of Object.entries(sides)) {
      const cost = await measure(
        [subject],
        actors,
        round === 0 ? WARM_UP_SECONDS : Number(flags.seconds),
        SETTLE_MS,
      );
      if (round > 0) costs.get(name)?.push(cost);
    }
  }
  const median = (name: string, field: keyof Cost): number =>
    percentile(
      (costs.get(name) ?? []).map((cost) => cost[field]),
      0.5,
    );
  const ratioOf = (name: string, to: string): number =>
    median(name, "cpuMicros") / median(to, "cpuMicros");
  for (const name of costs.keys()) {
    const ratio = ratioOf(name, "bare route");
    console.log(
      `  ${name.padEnd(14)} ${median(name, "cpuMicros").toFixed(1).padStart(6)} µs CPU  ${ratio.toFixed(2)}× bare  ${Math.round(median(name, "perSecond"))}/s${verdict(name !== "stored move" || ratio <= target)}`,
    );
  }
  if (!costs.has("boardgame.io")) return;
  const lead = ratioOf("boardgame.io", "stored move");
  console.log(
    `  ${lead.toFixed(2)}× as fast as boardgame.io${verdict(lead >= TIMES_AS_FAST_AS_PEER)}`,
  );
}

function repeaters(
  url: string,
  request: (connection: Connection, index: number) => Promise<string>,
): Promise<Actor[]> {
  return sideBySide(CONNECTIONS, async (index) => {
    const connection = await Connection.open(url);
    return () => request(connection, index);
  });
}

/** Gives the two sides of one Flipdrop, and a request and reply such as its moves have. */
async function movesAndReads(
  subject: Subject,
  scenario: Scenario,
): Promise<{ moves: Side; reads: Side; path: string; authorization: string; reply: string }> {
  const movers = await players([subject.url], scenario);
  for (let ply = 1; ply < SAMPLE_PLIES; ply++) await Promise.all(movers.map((move) => move()));
  const samples = (await Promise.all(movers.map((move) => move()))) as string[];
  const paths = samples.map((sample) => `/v1/games/${JSON.parse(sample).id}`);
  const { token } = await send<{ token: string }>("POST", `${subject.url}/v1/tokens`);
  const authorization = `authorization: Bearer ${token}\r\n`;
  const readers = await repeaters(subject.url, (connection, index) =>
    connection.send(paths[index] ?? "", authorization),
  );
  return {
    moves: { subject, actors: movers },
    reads: { subject, actors: readers },
    path: `${paths[0]}/moves`,
    authorization,
    reply: samples[0] ?? "",
  };
}

for (const scenario of SCENARIOS.filter(({ name }) => name.match(flags.only))) {
  const { moves, reads, path, authorization, reply } = await movesAndReads(
    await startFlipdrop(),
    scenario,
  );
  const bare = await startBare();
  await bare.answerWith(reply);
  const sides: Record<string, Side> = {
    "bare route": {
      subject: bare,
      actors: await repeaters(bare.url, (connection) =>
        connection.send(path, authorization, '{"move":"4"}'),
      ),
    },
    "stored move": moves,
    read: reads,
  };
  if (flags.baseline) {
    const baseline = await startFlipdrop({}, flags.baseline);
    const other = await movesAndReads(baseline, scenario);
    Object.assign(sides, { "baseline move": other.moves, "baseline read": other.reads });
  }
  if (flags["boardgame-io"] && scenario === SCENARIOS[0])
    sides["boardgame.io"] = await startBoardgameIo(flags["boardgame-io"]);

  console.log(`${scenario.name}: ${CONNECTIONS} connections, replies of ${reply.length} bytes`);
  await compare(sides, scenario.target);
  await Promise.all(Object.values(sides).map(({ subject }) => subject.stop()));
}
