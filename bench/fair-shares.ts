// What strangers' searches cost a student who plays a level-3 bot. It exits with 1 if a target is missed.
//   --seconds 10   of play, alone and beside each crowd     --baseline FOLDER   another build, measured too

import { parseArgs } from "node:util";
import type { CreatedGame, Game, GameList, JoinedTournament } from "../src/client/index.ts";
import { MAX_LEVEL } from "../src/search/searcher.ts";
import { send, sideBySide } from "./support/http.ts";
import { startFlipdrop } from "./support/subject.ts";
import { verdict } from "./support/targets.ts";

const MS_PER_SECOND = 1000;
const STRANGERS = 5;
const BOTS_PER_TOURNAMENT = 10;
const SINGLE_GAMES = 200;
const GAMES_PER_PAIRING = 200;
const STUDENTS_LEVEL = 3;
const LEAST_SHARE = 0.1;
const LONGEST_WAIT_MS = 2000;
const STRONG_BOT = { control: "bot", level: MAX_LEVEL };

const { values: flags } = parseArgs({
  options: { seconds: { type: "string", default: "10" }, baseline: { type: "string" } },
});

/** Starts a round robin of those bots, and of its organiser if there is only one. */
async function startTournament(
  api: string,
  levels: number[],
  organiser?: string,
): Promise<JoinedTournament> {
  const body = {
    name: "Bench",
    kind: "othello",
    format: "round-robin",
    clock: { perMove: 600 },
    gamesPerPairing: GAMES_PER_PAIRING,
    openings: [],
  };
  const created = await send<JoinedTournament>("POST", `${api}/tournaments`, {
    token: organiser,
    body,
  });
  const { token } = created;
  const path = `${api}/tournaments/${created.id}`;
  for (const level of levels) await send("POST", `${path}/entrants`, { token, body: { level } });
  if (levels.length === 1) await send("POST", `${path}/join`, { token });
  await send("POST", `${path}/start`, { token });
  return created;
}

/** Gives the student's token, and the function that gives their next game once it is their turn. */
type Venue = (api: string) => Promise<{ token: string; next(): Promise<Game | undefined> }>;

const inTournament: Venue = async (api) => {
  const { token } = await startTournament(api, [STUDENTS_LEVEL]);
  const due = `${api}/games?scope=mine&turn=mine&wait=10`;
  const played = new Set<string>();
  const next = async (): Promise<Game | undefined> => {
    if (played.size === GAMES_PER_PAIRING) {
      played.clear();
      await startTournament(api, [STUDENTS_LEVEL], token);
    }
    const [game] = (await send<GameList>("GET", due, { token })).games;
    if (game) played.add(game.id);
    return game;
  };
  return { token, next };
};

const inSingleGames: Venue = async (api) => {
  const { token } = await send<{ token: string }>("POST", `${api}/tokens`);
  const body = { kind: "othello", players: [{}, { control: "bot", level: STUDENTS_LEVEL }] };
  return { token, next: () => send<CreatedGame>("POST", `${api}/games`, { token, body }) };
};

const strangersTournaments = (api: string): Promise<unknown> =>
  sideBySide(STRANGERS, () => startTournament(api, Array(BOTS_PER_TOURNAMENT).fill(MAX_LEVEL)));

async function strangersGames(api: string): Promise<void> {
  const { token } = await send<{ token: string }>("POST", `${api}/tokens`);
  const body = { kind: "othello", players: [STRONG_BOT, STRONG_BOT] };
  await sideBySide(SINGLE_GAMES, () => send("POST", `${api}/games`, { token, body }));
}

/** The student answers at once. Gives the bot's moves a second, and the longest that the student waited. */
async function play(
  api: string,
  { token, next }: Awaited<ReturnType<Venue>>,
  seconds: number,
): Promise<{ speed: number; longestMs: number }> {
  const startedAt = performance.now();
  let [moves, longestMs] = [0, 0];
  for (let game: Game | undefined; performance.now() - startedAt < seconds * MS_PER_SECOND; ) {
    const sentAt = performance.now();
    const isMyTurn = game?.you?.seats.some((seat) => seat === game?.turn);
    if (game && isMyTurn) {
      const body = { move: game.legalMoves[0] };
      const { ply } = game;
      game = await send<Game>("POST", `${api}/games/${game.id}/moves?wait=10`, { token, body });
      if (game.ply > ply + 1) moves++;
    } else game = await next();
    longestMs = Math.max(longestMs, performance.now() - sentAt);
  }
  return { speed: (moves * MS_PER_SECOND) / (performance.now() - startedAt), longestMs };
}

const CASES = [
  ["a tournament", inTournament, `${STRANGERS} tournaments`, strangersTournaments],
  ["single games", inSingleGames, `${STRANGERS} tournaments`, strangersTournaments],
  ["a tournament", inTournament, `${SINGLE_GAMES} single games`, strangersGames],
  ["single games", inSingleGames, `${SINGLE_GAMES} single games`, strangersGames],
] as const;

for (const checkout of [".", ...(flags.baseline ? [flags.baseline] : [])]) {
  const rows = [];
  for (const [where, venue, crowd, startCrowd] of CASES) {
    const server = await startFlipdrop({}, checkout);
    const api = `${server.url}/v1`;
    const student = await venue(api);
    await play(api, student, 1);
    const alone = await play(api, student, Number(flags.seconds) / 2);
    await startCrowd(api);
    const { speed, longestMs } = await play(api, student, Number(flags.seconds));
    await server.stop();
    const isMet = speed >= LEAST_SHARE * alone.speed && longestMs < LONGEST_WAIT_MS;
    rows.push({
      "level 3 in": where,
      "beside level 10 in": crowd,
      "moves/s alone": Math.round(alone.speed),
      "moves/s beside": Number(speed.toFixed(1)),
      share: Number((speed / alone.speed).toFixed(3)),
      "longest wait ms": Math.round(longestMs),
      target: verdict(isMet || checkout !== ".").trim(),
    });
  }
  console.log(checkout === "." ? "This build" : "The baseline");
  console.table(rows);
}
