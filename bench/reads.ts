// What each read costs the server, 16 at a time, beside a bare Fastify route that gives the same reply.
// Where the replies differ, it gives one of the median length.
// The requests go round a club's 64 members, its games and its openings. Searches are left to `study.ts`.
//   --only TEXT         runs the reads with TEXT in their name
//   --baseline FOLDER   measures another build of Flipdrop
import { parseArgs } from "node:util";
import { type Club, foundClub } from "./support/club.ts";
import { Connection } from "./support/connection.ts";
import { OPERATOR_TOKEN } from "./support/costly-case.ts";
import { sendForText, sideBySide } from "./support/http.ts";
import { type Actor, measure } from "./support/load.ts";
import { median } from "./support/statistics.ts";
import { type Subject, startBare, startFlipdrop } from "./support/subject.ts";
import { verdict } from "./support/targets.ts";

const READERS = 16;
const TARGETS = { list: 2.5, other: 5 };
const WARM_UP_SECONDS = 3;
const ROUNDS = 3;
const SECONDS = 0.5;
/** The explorer is asked about positions up to this deep. */
const OPENING_PLIES = 5;
/** This many games stay in the server's memory. `scale.ts` reads those that do not. */
const RECENT_GAMES = 200;

const { values: flags } = parseArgs({
  options: { only: { type: "string", default: "" }, baseline: { type: "string", default: "." } },
});

/** Gives the path and the token of the nth request. */
type Read = (nth: number) => readonly [path: string, token?: string];

function readsOf({ members, games, tournamentId, app }: Club): Record<string, Read> {
  const member = (nth: number): Club["members"][number] =>
    members[nth % members.length] as Club["members"][number];
  const ofGame =
    (part: string): Read =>
    (nth) => [`games/${games[nth % RECENT_GAMES]?.id}${part}`];
  const own =
    (path: string): Read =>
    (nth) => [path, member(nth).token];
  const ofTournament = (part: string): Read => own(`tournaments/${tournamentId}${part}`);
  const opening = (nth: number): string | undefined =>
    games[nth % games.length]?.moves.slice(0, nth % OPENING_PLIES).join("");
  return {
    "list of 20 games": () => ["games"],
    "list of 20 of my games": own("games?scope=mine"),
    "my turn": own("games?scope=mine&turn=mine"),
    "a player's games": (nth) => [`games?player=${member(nth).username}`],
    profile: (nth) => [`players/${member(nth).username}`],
    "own profile": (nth) => [`players/${member(nth).playerId}`, member(nth).token],
    explorer: (nth) => [`explorer?kind=connect-four&moves=${opening(nth)}`],
    leaderboard: () => ["leaderboard?kind=connect-four"],
    game: ofGame(""),
    "board as text": ofGame("/board"),
    "board as SVG": ofGame("/board?format=svg"),
    moves: ofGame("/moves"),
    events: ofGame("/events"),
    export: ofGame("/export?format=json"),
    me: own("me"),
    "my tokens": own("me/tokens"),
    "my events": own("me/events?after=0"),
    "my imports": own("me/imports"),
    kinds: () => ["kinds"],
    seeks: () => ["seeks"],
    tournaments: () => ["tournaments"],
    tournament: ofTournament(""),
    "tournament's round": ofTournament("/rounds/1"),
    "tournament's standings": ofTournament("/standings"),
    "tournament's games": ofTournament("/games"),
    app: () => ["app", app.key],
    "app's events": () => ["app/events?after=0", app.key],
    "operator's players": () => ["admin/players", OPERATOR_TOKEN],
    "operator's player": (nth) => [`admin/players/${member(nth).playerId}`, OPERATOR_TOKEN],
    "operator's apps": () => ["admin/apps", OPERATOR_TOKEN],
    "operator's totals": () => ["admin/stats", OPERATOR_TOKEN],
  };
}

/** @returns The median CPU time of a request to each server. They are loaded in turn. */
async function compare(sides: readonly (readonly [Subject, Read])[]): Promise<number[]> {
  const connections: Connection[] = [];
  const costs = sides.map((): number[] => []);
  const readersOf = ([{ url }, read]: (typeof sides)[number]): Promise<Actor[]> => {
    let nth = 0;
    return sideBySide(READERS, async () => {
      const connection = await Connection.open(url);
      connections.push(connection);
      return () => {
        const [path, token] = read(nth++);
        return connection.send(`/v1/${path}`, token ? `authorization: Bearer ${token}\r\n` : "");
      };
    });
  };
  const readers = await Promise.all(sides.map(readersOf));
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [side, [subject]] of sides.entries()) {
      const seconds = round === 0 ? WARM_UP_SECONDS : SECONDS;
      const { cpuMicros } = await measure([subject], readers[side] ?? [], seconds);
      if (round > 0) costs[side]?.push(cpuMicros);
    }
  }
  for (const connection of connections) connection.close();
  return costs.map(median);
}

const server = await startFlipdrop({ ADMIN_TOKEN: OPERATOR_TOKEN }, flags.baseline);
const bare = await startBare();
const reads = Object.entries(readsOf(await foundClub(server.url)));
console.log(`${"".padEnd(24)}  bytes  bare µs  own µs  ratio`);
for (const [name, read] of reads.filter(([name]) => name.match(flags.only))) {
  const samples = await sideBySide(READERS, (nth) => {
    const [path, token] = read(nth);
    return sendForText("GET", `${server.url}/v1/${path}`, { token });
  });
  const reply = samples.sort((a, b) => a.length - b.length)[READERS / 2] ?? "";
  await bare.answerWith(reply);
  const [floor = 0, cost = 0] = await compare([
    [bare, () => ["games/any", read(0)[1]]],
    [server, read],
  ]);
  const figures = [reply.length, floor, cost].map((figure) => figure.toFixed(0).padStart(8));
  const ratio = cost / floor;
  const target = name.startsWith("list") ? TARGETS.list : TARGETS.other;
  console.log(
    `${name.padEnd(24)}${figures.join("")}${ratio.toFixed(1).padStart(7)}${verdict(ratio <= target)}`,
  );
}
await Promise.all([server.stop(), bare.stop()]);
