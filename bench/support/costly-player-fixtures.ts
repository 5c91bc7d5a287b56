// Players with as many ratings, tokens and events as a reply can show.
import { MAX_TOKENS } from "../../src/server/players/services/devices.ts";
import { costlyRules, fillingMoves } from "../../test/support/costly-games.ts";
import { type Fixtures, inTurn, longLabel, roundAbout } from "./costly-case.ts";
import { importLongGames } from "./costly-games.ts";
import { send, sideBySide } from "./http.ts";

/** The username of the player who holds the fixtures' token. */
export const VETERAN = "veteran";
/** The most rows in a page of the leaderboard, and the most points in a rating's history. */
export const FULL_PAGE = 100;
const RIVALS = 110;
/** Each is in twice as many games, which is enough for a rating not to be provisional. */
const GAMES_BEGUN_EACH = 10;
const HOUSEHOLDS = 10;
const ALL_BUT_ONE_CELL = 143;
/** A game is rated once both sides have moved. */
const FIRST_MOVES = { othello: ["f5", "d6"], "connect-four": ["4", "4"] };

/** One of a player's tokens, with the sign-in code that it has asked for. */
interface Device {
  readonly id: string;
  readonly code: string;
  /** The player's first token. */
  readonly owner: string;
}

/** The veteran has a full history in each kind, a full list of tokens, and 200 long games. */
export interface PlayerFixtures extends Fixtures {
  /** Of players who each have half of the tokens that they may. */
  readonly devices: readonly Device[];
  /** The position among the veteran's events after which those of long games come. */
  readonly beforeLongGames: string;
}

/** @returns The token of a new player with that username. */
export async function createPlayer(url: string, username: string): Promise<string> {
  const { token } = await send<{ token: string }>("POST", `${url}/v1/tokens`);
  await send("PATCH", `${url}/v1/me`, { token, body: { username } });
  return token;
}

/** @returns The players, made on that server. */
export async function createPlayerFixtures(url: string): Promise<PlayerFixtures> {
  const token = await createPlayer(url, VETERAN);
  await rate(url, token);
  await inTurn(MAX_TOKENS - 1, (index) => addToken(url, token, index));

  const { next } = await send<{ next: string }>("GET", `${url}/v1/me/events?after=now`, { token });
  await inTurn(FULL_PAGE, async (seed) => {
    const body = {
      kind: "connect-four",
      rules: costlyRules(seed),
      moves: fillingMoves(ALL_BUT_ONE_CELL),
    };
    const { id } = await send<{ id: string }>("POST", `${url}/v1/games`, { token, body });
    await send("POST", `${url}/v1/games/${id}/resign`, { token });
  });
  // An import stores no events, but a stream tells of each game that awaits a move.
  await importLongGames(url, token);

  const owners = await inTurn(HOUSEHOLDS, (index) => createPlayer(url, `household${index}`));
  const devices = await inTurn((HOUSEHOLDS * MAX_TOKENS) / 2, async (index) => {
    const owner = roundAbout(owners, index);
    const added = await addToken(url, owner, index);
    const { code } = await send<{ code: string }>("POST", `${url}/v1/me/sign-in-codes`, {
      token: added.token,
    });
    return { id: added.id, code, owner };
  });
  return { token, devices, beforeLongGames: next };
}

function addToken(
  url: string,
  token: string,
  index: number,
): Promise<{ id: string; token: string }> {
  return send("POST", `${url}/v1/me/tokens`, { token, body: { label: longLabel(index) } });
}

async function rate(url: string, veteran: string): Promise<void> {
  const rivals = await inTurn(RIVALS, (index) => createPlayer(url, `rival${index}`));
  await sideBySide(RIVALS, async (index) => {
    const own = roundAbout(rivals, index);
    for (let game = 1; game <= GAMES_BEGUN_EACH; game++)
      await playRated(url, "othello", [own, roundAbout(rivals, index + game)]);
    await playRated(url, "othello", [veteran, own]);
    await playRated(url, "connect-four", [veteran, own]);
  });
  const { players } = await send<{ players: object[] }>(
    "GET",
    `${url}/v1/leaderboard?kind=othello&limit=${FULL_PAGE}`,
  );
  if (players.length < FULL_PAGE) throw new Error(`Only ${players.length} players are ranked.`);
}

async function playRated(
  url: string,
  kind: keyof typeof FIRST_MOVES,
  tokens: readonly [string, string],
): Promise<void> {
  const [first, second] = tokens;
  const { id } = await send<{ id: string }>("POST", `${url}/v1/games`, {
    token: first,
    body: {
      kind,
      rated: true,
      visibility: "public",
      players: [{ control: "local" }, { control: "open" }],
    },
  });
  const game = `${url}/v1/games/${id}`;
  await send("POST", `${game}/join`, { token: second });
  for (const [ply, move] of FIRST_MOVES[kind].entries())
    await send("POST", `${game}/moves`, { token: tokens[ply], body: { move } });
  await send("POST", `${game}/resign`, { token: first });
}
