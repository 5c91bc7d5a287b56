// Tournaments at the limits on entrants, games and openings.
import { setTimeout } from "node:timers/promises";
import {
  MAX_CONCURRENCY,
  MAX_ENTRANTS,
  MAX_GAMES,
  MAX_GAMES_PER_PAIRING,
  MAX_OPENINGS,
  MAX_SWISS_ROUNDS,
  MAX_TOURNAMENTS_PER_PLAYER,
} from "../../src/server/tournaments/limits.ts";
import { costlyRules, fillingMoves } from "../../test/support/costly-games.ts";
import { type Fixtures, inTurn, longLabel, OPERATOR_TOKEN } from "./costly-case.ts";
import { createPlayer, FULL_PAGE } from "./costly-player-fixtures.ts";
import { send, sendForText, sideBySide } from "./http.ts";

/** The username of a player who is in every one of the `leagues`. */
export const REGULAR = "entrant0";
/** With one game a pairing, the most entrants of a round robin. */
const ROUND_ROBIN_ENTRANTS = 141;
/** With the most games a pairing, the most entrants of a round robin. */
const LEAGUE_ENTRANTS = 10;
const BOARDS = MAX_ENTRANTS / 2;
const SWISS_ROUNDS = Math.floor(MAX_GAMES / BOARDS);
const FREE_PLACES = 32;
/** A start or a cancellation works once: two are sent alone, and one beside the bystander. */
const COPIES = 3;
/** The most with which a full list of openings fits in a body. */
const OPENING_PLIES = 54;
const DAY_SECONDS = 24 * 60 * 60;
const POLL_PAUSE_MS = 50;
const LONG_OPENING = fillingMoves(OPENING_PLIES).join(" ");

/** Every entrant plays as many games at once as they may. */
const CROWDED = {
  format: "swiss",
  rounds: 2,
  gamesPerPairing: MAX_CONCURRENCY,
  concurrency: MAX_CONCURRENCY,
};

const ON_BOARDS = {
  kind: "othello",
  rules: {},
  format: "swiss",
  venue: "board",
  rounds: MAX_SWISS_ROUNDS,
  openings: undefined,
};
/** With more entrants, a Swiss of the most rounds needs no look-ahead. */
const LONGEST_LOOK_AHEAD = 149;

/** What the fixtures read of a tournament. */
interface Progress {
  readonly version: number;
  readonly round: number;
  readonly gamesPlayed: number;
  readonly playing: readonly string[];
}

/** Each tournament is given by its path. The token organises all but the leagues and the listed ones. */
export interface TournamentFixtures extends Fixtures {
  /** A Swiss of 512 in round 38 of 39, with the one game that the round waits for. */
  readonly swiss: { readonly path: string; readonly version: number; readonly lastGame: string };
  /** Of 141 entrants and 9,870 games. All but two have withdrawn. */
  readonly roundRobin: string;
  /** Full, and about to begin 4,096 games at once. */
  readonly ready: readonly string[];
  /** The same, with those games in play. */
  readonly crowded: readonly string[];
  /** The same as `crowded`, at the organiser's pace. */
  readonly manual: string;
  /** On real boards, in round 1: a Swiss of 512, and one whose 50 rounds take the longest to look ahead over. */
  readonly evening: string;
  readonly longEvening: string;
  /** Open, with a place for each of the `latecomers`. */
  readonly nearlyFull: string;
  readonly latecomers: readonly string[];
  /** Running round robins of the same ten `members`, with 200 games a pairing. */
  readonly leagues: readonly string[];
  readonly members: readonly string[];
}

/** @returns A tournament's settings, with the costliest rules and a full list of long openings. */
export function costlySettings(seed: number): object {
  return {
    name: longLabel(seed),
    kind: "connect-four",
    rules: costlyRules(seed),
    format: "round-robin",
    clock: { perMove: DAY_SECONDS },
    openings: Array(MAX_OPENINGS).fill(LONG_OPENING),
    entry: "open",
    visibility: "public",
  };
}

/** @returns The tournaments, made on that server. */
export async function createTournamentFixtures(url: string): Promise<TournamentFixtures> {
  const token = await createPlayer(url, "organiser");
  const players = await inTurn(LEAGUE_ENTRANTS + MAX_ENTRANTS, (index) =>
    createPlayer(url, `entrant${index}`),
  );
  const members = players.slice(0, LEAGUE_ENTRANTS);
  const field = players.slice(LEAGUE_ENTRANTS);
  const fixtures = {
    token,
    members,
    latecomers: field.slice(-FREE_PLACES),
    swiss: await createSwiss(url, token, field),
    roundRobin: await createRoundRobin(url, token, field.slice(0, ROUND_ROBIN_ENTRANTS)),
    ready: await inTurn(COPIES, () => create(url, token, CROWDED, field)),
    crowded: await inTurn(COPIES, async () => {
      const path = await start(url, token, CROWDED, field);
      await until(url + path, ({ playing }) => playing.length === BOARDS * MAX_CONCURRENCY);
      return path;
    }),
    manual: await start(url, token, { ...CROWDED, pace: "manual" }, field),
    evening: await start(url, token, { ...ON_BOARDS, rounds: SWISS_ROUNDS }, field),
    longEvening: await start(url, token, ON_BOARDS, field.slice(0, LONGEST_LOOK_AHEAD)),
    nearlyFull: await create(url, token, CROWDED, field.slice(0, -FREE_PLACES)),
    leagues: await inTurn(MAX_TOURNAMENTS_PER_PLAYER, () =>
      start(url, members[1] as string, { gamesPerPairing: MAX_GAMES_PER_PAIRING }, members),
    ),
  };
  // Made last, they are the list's first page. Spaces are as long as moves, and quicker to check.
  const openings = Array(MAX_OPENINGS).fill("1".padEnd(LONG_OPENING.length));
  await inTurn(FULL_PAGE, (index) => create(url, field[index] as string, { openings }, []));
  return fixtures;
}

async function create(
  url: string,
  token: string,
  settings: object,
  entrants: readonly string[],
): Promise<string> {
  const body = { ...costlySettings(1), ...settings };
  const { id } = await send<{ id: string }>("POST", `${url}/v1/tournaments`, { token, body });
  const path = `/v1/tournaments/${id}`;
  for (const [index, entrant] of entrants.entries())
    await sendForText("POST", `${url}${path}/join`, {
      token: entrant,
      body: { name: longLabel(index) },
    });
  return path;
}

async function start(
  url: string,
  token: string,
  settings: object,
  entrants: readonly string[],
): Promise<string> {
  const path = await create(url, token, settings, entrants);
  await sendForText("POST", `${url}${path}/start`, { token });
  return path;
}

/** Many games begin in several steps, after the reply that made them due. */
async function until(
  tournament: string,
  isReached: (progress: Progress) => boolean,
): Promise<Progress> {
  while (true) {
    const progress = await send<Progress>("GET", tournament);
    if (isReached(progress)) return progress;
    await setTimeout(POLL_PAUSE_MS);
  }
}

async function createSwiss(
  url: string,
  token: string,
  entrants: readonly string[],
): Promise<TournamentFixtures["swiss"]> {
  const path = await start(
    url,
    token,
    { format: "swiss", rounds: SWISS_ROUNDS, gamesPerPairing: 1 },
    entrants,
  );
  for (let round = 1; round < SWISS_ROUNDS; round++) {
    const { playing } = await until(
      url + path,
      (now) => now.round === round && now.playing.length === BOARDS,
    );
    const ending = playing.slice(round === SWISS_ROUNDS - 1 ? 1 : 0);
    // The organiser's ruling would answer each time with the whole tournament.
    await sideBySide(ending.length, (board) =>
      sendForText("POST", `${url}/v1/admin/games/${ending[board]}/end`, {
        token: OPERATOR_TOKEN,
        body: { winner: board % 2 },
      }),
    );
  }
  const { version, playing } = await until(url + path, (now) => now.playing.length === 1);
  return { path, version, lastGame: playing[0] as string };
}

async function createRoundRobin(
  url: string,
  token: string,
  entrants: readonly string[],
): Promise<string> {
  const path = await start(url, token, { gamesPerPairing: 1 }, entrants);
  for (const entrant of entrants.slice(2))
    await sendForText("POST", `${url}${path}/withdraw`, { token: entrant });
  const games = (entrants.length * (entrants.length - 1)) / 2;
  await until(url + path, ({ gamesPlayed }) => gamesPlayed === games - 1);
  return path;
}
