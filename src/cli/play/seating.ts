// Resumes, joins or watches an existing game.
import { FlipdropError, type Join } from "../../client/index.ts";
import type { Connection } from "../remote/connection.ts";
import type { OpenGame } from "./game-loop.ts";
import { type Choice, choose } from "./questions.ts";
import type { Screen } from "./screen.ts";
import { summary } from "./wording.ts";

const UNFINISHED = ["playing", "waiting"] as const;
const MAX_GAMES_OFFERED = 8;

/**
 * Asks whether to resume a game. Returns that game, or null for a new one.
 * @param screen - Is offered the latest unfinished games, if there are any.
 */
export async function offerToResume(
  connection: Connection,
  screen: Screen,
): Promise<OpenGame | null> {
  const openGames: OpenGame[] = [];
  for (const client of connection.players) {
    for (const status of UNFINISHED) {
      const { games } = await client.listGames({ scope: "mine", status, limit: MAX_GAMES_OFFERED });
      openGames.push(...games.map((game) => ({ client, game })));
    }
  }
  if (openGames.length === 0) return null;
  openGames.sort((a, b) => b.game.createdAt.localeCompare(a.game.createdAt));
  const chosen = await choose<OpenGame | null>(screen, "Start a new game, or resume one?", [
    { label: "New game", value: null },
    ...choicesOf(openGames.slice(0, MAX_GAMES_OFFERED), connection),
  ]);
  // The game may have gone on while the menu waited.
  return chosen && takeSeat({ ...chosen, game: await chosen.client.getGame(chosen.game.id) }, {});
}

/**
 * Takes the invited seat. Without a code it takes the user's own, else a free one, else watches.
 * @param screen - Is asked which side to play, if the user holds both by different tokens.
 * @param guest - The invite code, if there is one, and how the user wants to appear.
 * @throws FlipdropError if there is no such game, or the code is no good.
 */
export async function enterGame(
  connection: Connection,
  screen: Screen,
  id: string,
  guest: Join,
): Promise<OpenGame> {
  const usual = await connection.defaultPlayer();
  const visit = { client: usual, game: await usual.getGame(id) };
  const openGames = [visit];
  for (const client of connection.players.slice(1)) {
    openGames.push({ client, game: await client.getGame(id) });
  }
  const held = openGames.filter(isSeated);

  if (guest.code !== undefined) {
    const invited = held.find(({ game }) =>
      game.you?.seats.some((seat) => game.players[seat].control === "invite"),
    );
    // One token cannot play itself, so a user who tries their own invitation needs another.
    const { client } = invited ??
      openGames.find((openGame) => !isSeated(openGame)) ?? { client: await connection.newPlayer() };
    return { client, game: await client.join(id, guest) };
  }
  if (held.length > 1) return choose(screen, "Which side?", choicesOf(held, connection));
  return takeSeat(held[0] ?? visit, guest);
}

async function takeSeat(openGame: OpenGame, guest: Join): Promise<OpenGame> {
  const { client, game } = openGame;
  if (isSeated(openGame) || game.status !== "waiting") return openGame;
  try {
    return { client, game: await client.join(game.id, guest) };
  } catch (error) {
    const isNotForUs =
      error instanceof FlipdropError && ["seat_taken", "invite_invalid"].includes(error.code);
    if (isNotForUs) return openGame;
    throw error;
  }
}

/** @returns Whether the client holds a seat in the game. */
export function isSeated({ game }: OpenGame): boolean {
  return Boolean(game.you?.seats.length);
}

function choicesOf(openGames: readonly OpenGame[], { kinds }: Connection): Choice<OpenGame>[] {
  return openGames.map((openGame) => {
    const { game } = openGame;
    const title = kinds.find(({ kind }) => kind === game.kind)?.title ?? game.kind;
    return { label: summary(game, title), value: openGame };
  });
}
