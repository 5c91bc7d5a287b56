// Times the explorer and each search filter on a thousand games and on many, all different.
// The games are imported, with up to 40,000 names and dates over 50 years. Three quarters are public.
// A figure is the median of 30 requests, one at a time, each about a game picked at random.
//   --games N        the large database's size, a multiple of 1,000
//   --database URL   keeps the large one there, and fills it only if it is empty

import { parseArgs } from "node:util";
import { Flipdrop, type Query } from "../src/client/index.ts";
import { createRules } from "../src/engine/games.ts";
import { pick, type Random, seededRandom } from "../src/engine/random.ts";
import { assertAccepted } from "../src/engine/refusal.ts";
import { OPERATOR_TOKEN } from "./support/costly-case.ts";
import { percentile } from "./support/statistics.ts";
import { type Subject, startFlipdrop } from "./support/subject.ts";
import { verdict } from "./support/targets.ts";

const { values: flags } = parseArgs({
  options: { games: { type: "string", default: "20000" }, database: { type: "string" } },
});
const SMALL = 1000;
const IMPORTS = 20;
/** One import in this many is the collector's, and one is unlisted. */
const COLLECTOR_SHARE = 10;
const UNLISTED_SHARE = 4;
const GAMES_PER_PLAYER = 25;
const GAMES_PER_EVENT = 200;
const TRIES = 30;
/** To import a large file takes minutes, and so may its indexing. */
const PATIENCE_MS = 600_000;
const TARGET_MS = 15;
const PLIES = { othello: 22, "connect-four": 14 };
const SYLLABLES =
  "ta ka mu ra shi son berg ov ić lé na ro vel ma ri an der li no po sté wa gu chen".split(" ");
const YEARS = { first: 1977, count: 50 };

type Kind = keyof typeof PLIES;

interface GameRecord {
  readonly kind: Kind;
  readonly moves: readonly string[];
  readonly names: readonly string[];
  readonly event: string;
  readonly date: string;
}

interface Site {
  readonly server: Subject;
  readonly collector: Flipdrop;
  readonly count: number;
}

function wordOf(random: Random): string {
  const word = Array.from({ length: 2 + random() * 3 }, () => pick(SYLLABLES, random)).join("");
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** The game of that number. As with people, most choose among a few moves, and some play far more than others. */
function recordOf(number: number, count: number): GameRecord {
  const random = seededRandom(number);
  const kind = random() < 0.7 ? "othello" : "connect-four";
  const rules = assertAccepted(createRules(kind));
  const moves: string[] = [];
  for (let position = rules.start; moves.length < PLIES[kind]; ) {
    const legal = rules.legalMoves(position);
    const move = legal[Math.floor(random() ** 2 * legal.length)] as number;
    position = rules.play(position, move).position;
    if (position.result) break;
    moves.push(rules.notation.spell(move));
  }
  const someone = (): string => {
    const own = seededRandom(-1 - Math.floor((random() ** 2 * count) / GAMES_PER_PLAYER));
    return `${wordOf(own)} ${wordOf(own)}`;
  };
  const meeting = seededRandom(2 ** 30 + Math.floor(number / GAMES_PER_EVENT));
  const year = YEARS.first + Math.floor((YEARS.count * number) / count);
  const date = `${year}-${1 + Math.floor(meeting() * 12)}-${1 + Math.floor(meeting() * 28)}`;
  return { kind, moves, names: [someone(), someone()], event: `${wordOf(meeting)} Open`, date };
}

function pgnOf({ kind, moves, names, event, date }: GameRecord, number: number): string {
  const tags = { Event: event, Date: date, Black: names[0], White: names[1], Variant: kind };
  const header = Object.entries(tags).map(([name, value]) => `[${name} "${value}"]\n`);
  return `${header.join("")}${moves.join(" ")} ${number % 2 ? "1-0" : "0-1"}\n\n`;
}

async function openSite(count: number, url?: string): Promise<Site> {
  const server = await startFlipdrop({
    ADMIN_TOKEN: OPERATOR_TOKEN,
    ...(url && { DATABASE_URL: url }),
  });
  const newClient = (token?: string): Flipdrop =>
    new Flipdrop(server.url, { token, timeoutMs: PATIENCE_MS, retryForMs: PATIENCE_MS });
  const kept = await newClient(OPERATOR_TOKEN)
    .admin.addToken("collector")
    .catch(() => undefined);
  const collector = newClient(kept?.token);
  if (kept) return { server, collector, count };

  const start = performance.now();
  await collector.ensureToken();
  const size = count / IMPORTS;
  for (let file = 0; file < IMPORTS; file++) {
    const numbers = Array.from({ length: size }, (_, offset) => file * size + offset);
    const owner = file % COLLECTOR_SHARE === 0 ? collector : newClient();
    const { rejected } = await owner.importFile(
      numbers.map((number) => pgnOf(recordOf(number, count), number)).join(""),
      { visibility: file % UNLISTED_SHARE === 1 ? "unlisted" : "public" },
    );
    if (rejected[0]) throw new Error(rejected[0].detail);
    await owner.explore({ kind: "othello", scope: "mine" });
  }
  await collector.me.setUsername("collector");
  console.log(
    `${count} games made, imported and indexed in ${((performance.now() - start) / 1000).toFixed(0)} s`,
  );
  return { server, collector, count };
}

const explore =
  (plies: number, scope: "public" | "mine" = "public") =>
  (client: Flipdrop, { kind, moves }: GameRecord): Promise<unknown> =>
    client.explore({
      kind,
      scope,
      moves: moves.slice(0, Math.min(plies, PLIES[kind] - 2)).join(" "),
    });
const search =
  (queryFor: (record: GameRecord) => Query<"listGames">) =>
  (client: Flipdrop, record: GameRecord): Promise<unknown> =>
    client.listGames(queryFor(record));
const reaching = ({ kind, moves }: GameRecord, plies: number): Query<"listGames"> => ({
  kind,
  moves: moves.slice(0, plies).join(" "),
});
const yearOf = ({ date }: GameRecord): string => date.slice(0, 4);

/** Each is asked about a game that is picked at random. */
const TIMINGS = {
  "a list, without search": search(() => ({})),
  "explorer, the start": explore(0),
  "explorer, ply 4": explore(4),
  "explorer, ply 8": explore(8),
  "explorer, the last ply": explore(Infinity),
  "explorer, the collector's, ply 4": explore(4, "mine"),
  "name, whole": search(({ names }) => ({ name: names[0] })),
  "name, words exchanged": search(({ names }) => ({
    name: names[0]?.split(" ").reverse().join(", "),
  })),
  "name, 5 letters": search(({ names }) => ({ name: names[0]?.slice(1, 6) })),
  "name, 3 letters": search(({ names }) => ({ name: names[0]?.slice(1, 4) })),
  "name, 1 letter": search(({ names }) => ({ name: names[0]?.charAt(1) })),
  "name, no match": search(() => ({ name: "xq" })),
  "name, the collector's": search(({ names }) => ({
    scope: "mine",
    name: names[0]?.split(" ")[0],
  })),
  event: search(({ event }) => ({ event })),
  since: search((record) => ({ since: yearOf(record) })),
  until: search((record) => ({ until: yearOf(record) })),
  "since and until, within years": search((record) => ({
    since: `${YEARS.first}-01-02`,
    until: `${Number(yearOf(record)) + 1}-06`,
  })),
  "one day": search(({ date }) => ({ since: date, until: date })),
  "imported=true": search(() => ({ imported: true })),
  "imported=false": search(() => ({ imported: false })),
  "moves, ply 3": search((record) => reaching(record, 3)),
  "moves, ply 10": search((record) => reaching(record, 10)),
  "name and kind": search(({ names, kind }) => ({ name: names[0], kind })),
  "name, year and moves": search((record) => ({
    name: record.names[0],
    since: yearOf(record),
    until: yearOf(record),
    ...reaching(record, 3),
  })),
};

const sites = [await openSite(SMALL), await openSite(Number(flags.games), flags.database)];
console.log(
  "Median milliseconds for one request at a time: small, large, ratio; and the large one's slowest",
);
for (const [name, ask] of Object.entries(TIMINGS)) {
  const times = sites.map((): number[] => []);
  for (let attempt = 0; attempt < TRIES; attempt++) {
    for (const [index, { collector, count }] of sites.entries()) {
      const record = recordOf(Math.floor(Math.random() * count), count);
      const start = performance.now();
      await ask(collector, record);
      times[index]?.push(performance.now() - start);
    }
  }
  const [small = 0, large = 0] = times.map((samples) => percentile(samples, 0.5));
  const figures = [small, large, large / small, percentile(times[1] ?? [], 1)];
  console.log(
    `  ${name.padEnd(34)}${figures.map((value) => value.toFixed(1).padStart(8)).join("")}${verdict(large <= TARGET_MS)}`,
  );
}
await Promise.all(sites.map(({ server }) => server.stop()));
