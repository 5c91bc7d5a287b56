// Asking for a rematch and declining one, so that neither player waits for somebody who has gone.
import { displayName, type Flipdrop, FlipdropError, type Game } from "../../client/index.ts";
import { normalizeInput, type Screen } from "./screen.ts";

/** The longest that the server holds a reply. */
const REMATCH_WAIT_SECONDS = 50;

/**
 * @param id - The finished game.
 * @returns The rematch once both players are in it; null if it is declined, or not answered in time.
 */
export async function askForRematch(
  client: Flipdrop,
  id: string,
  screen: Screen,
  waitSeconds = REMATCH_WAIT_SECONDS,
): Promise<Game | null> {
  let game = await client.playAgain(id);
  const awaited = game.players.find(({ joined }) => !joined);
  if (!awaited) return game;
  screen.say(`Waiting up to ${waitSeconds} s for ${displayName(awaited)} to play again...`);
  game = await waitForAnswer(client, game, screen, waitSeconds);
  const isUnanswered = game.status === "waiting";
  if (isUnanswered) game = await abortUnlessBegun(client, game);
  if (game.result?.reason !== "aborted") return game;
  screen.say(
    isUnanswered
      ? `${displayName(awaited)} has not answered, so the rematch is off.`
      : `${displayName(awaited)} declines the rematch.`,
  );
  return null;
}

/** Calls off a finished game's rematch, if one waits, whoever asked for it. */
export async function declineRematch(client: Flipdrop, id: string): Promise<void> {
  const rematch = await client.rematchOf(await client.getGame(id));
  if (rematch?.status === "waiting") await abortUnlessBegun(client, rematch);
}

/** A person at the keyboard can end the wait. Piped lines are for the game that follows. */
async function waitForAnswer(
  client: Flipdrop,
  game: Game,
  screen: Screen,
  wait: number,
): Promise<Game> {
  const over = new AbortController();
  const { signal } = over;
  const answer = client
    .getGame(game.id, { after: game.version, wait, signal })
    .finally(() => over.abort());
  const gaveUp = async (): Promise<Game> => {
    while (screen.isInteractive && !signal.aborted) {
      const line = await screen.read(() => "(waiting; type abort to stop) ", signal);
      if (line !== null && normalizeInput(line) === "abort") return game;
    }
    return answer;
  };
  return Promise.race([answer, gaveUp()]).finally(() => over.abort());
}

function abortUnlessBegun(client: Flipdrop, { id }: Game): Promise<Game> {
  // The other player may have answered in the meantime.
  return client
    .abort(id)
    .catch((error: unknown) =>
      error instanceof FlipdropError ? client.getGame(id) : Promise.reject(error),
    );
}
