// For `scale.ts`: the routes, commands and screens of players, ratings, tournaments, imports and the operator.
import type { Browser } from "playwright-core";
import { Flipdrop } from "../../src/client/index.ts";
import { OPERATOR_TOKEN } from "./costly-case.ts";
import { sendForText } from "./http.ts";
import { screenTimings } from "./screens.ts";

const CONTEST = {
  name: "Cup",
  kind: "connect-four",
  format: "round-robin",
  entry: "open",
  visibility: "public",
  clock: { perMove: 600 },
} as const;

/** One thing to time. */
export type Timing = [name: string, run: () => Promise<unknown>];

/**
 * @param collectorToken - Of the player with the most games.
 * @param command - Makes a timing's work out of a command's arguments.
 * @param browser - Without one, the screens are left out.
 * @returns What to time. Where one request needs another first, the name has both.
 */
export async function crossGameTimings(
  url: string,
  collectorToken: string,
  command: (...args: string[]) => Timing[1],
  browser: Browser | undefined,
): Promise<Timing[]> {
  const collector = new Flipdrop(url, { token: collectorToken });
  const { admin } = new Flipdrop(url, { token: OPERATOR_TOKEN });
  const get = (path: string) => (): Promise<string> =>
    sendForText("GET", `${url}/v1/${path}`, { token: collectorToken });
  let named = 0;
  const newPlayer = async (): Promise<Flipdrop> => {
    const player = new Flipdrop(url);
    await player.ensureToken();
    await player.me.setUsername(`player${named++}`);
    return player;
  };
  const startCup = async (): Promise<string> => {
    const { id } = await host.tournaments.create(CONTEST);
    for (const player of [host, guest]) await player.tournaments.join(id);
    await host.tournaments.start(id);
    return id;
  };
  const playRated = async (): Promise<void> => {
    const { id } = await host.createGame({
      kind: "othello",
      rated: true,
      players: [{}, { control: "open" }],
    });
    await guest.join(id);
    await host.move(id, "f5");
    await guest.move(id, "d6");
    await guest.resign(id);
  };
  const { playerId } = await collector.me.setUsername("collector");
  const [host, guest] = [await newPlayer(), await newPlayer()];
  await newPlayer();
  const cup = await startCup();
  const { id: gameId } = await collector.createGame({ kind: "othello", moves: "f5d6c3" });
  const sights = { token: collectorToken, playerId, gameId, tournamentId: cup };

  return [
    ["me", get("me")],
    ["me, events", get("me/events")],
    ["me, imports", get("me/imports")],
    ["me, tokens", get("me/tokens")],
    ["token and username", newPlayer],
    [
      "add and revoke a token",
      async () => collector.me.revokeToken((await collector.me.addToken()).id),
    ],
    [
      "code, sign in and revoke",
      async (): Promise<void> => {
        const { code } = await collector.me.createSignInLink();
        await collector.me.revokeToken((await new Flipdrop(url).me.signIn(code)).id);
      },
    ],
    ["profile", get("players/collector")],
    ["list, by player", get("games?player=collector")],
    ["leaderboard", get("leaderboard?kind=othello")],
    ["a rated game, whole", playRated],
    [
      "import and undo",
      async () =>
        host.undoImport((await host.importFile(`f5d6c3\n${" ".repeat(named++)}`)).importId),
    ],
    ["tournament, create to cancel", async () => host.tournaments.cancel(await startCup())],
    ["tournament, list", get("tournaments")],
    ...["", "/standings", "/games", "/export"].map(
      (part): Timing => [`tournament, get${part}`, get(`tournaments/${cup}${part}`)],
    ),
    [
      "tournament, a bot and a withdrawal",
      async (): Promise<void> => {
        const { id } = await host.tournaments.create(CONTEST);
        await guest.tournaments.join(id);
        await guest.tournaments.withdraw(id);
        await host.tournaments.addBot(id, 1);
        await host.tournaments.cancel(id);
      },
    ],
    ["ban and unban", () => admin.ban("player2").then(() => admin.unban("player2"))],
    [
      "create, rule and remove",
      async (): Promise<void> => {
        const { id } = await host.createGame({ kind: "othello" });
        await admin.endGame(id, null);
        await admin.removeGame(id);
      },
    ],
    ["flipdrop profile", command("profile", "collector")],
    ["flipdrop leaderboard", command("leaderboard", "othello")],
    ["flipdrop tournament standings", command("tournament", "standings", cup)],
    ["flipdrop tournament export", command("tournament", "export", cup)],
    ["flipdrop me", command("me", "show")],
    ["flipdrop admin token", command("admin", "token")],
    ...(browser ? await screenTimings(browser, url, sights) : []),
  ];
}
