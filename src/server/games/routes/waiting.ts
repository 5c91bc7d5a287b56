import type { FastifyReply } from "fastify";
import { SEATS } from "../../../engine/board.ts";
import { awaits, type Game } from "../../../engine/game/game.ts";
import { Refusal } from "../../../engine/refusal.ts";
import type { Context } from "../../platform/http/api.ts";
import { orThrow } from "../../platform/http/problems.ts";
import type { GameJson } from "../schemas/game.ts";
import { gameJson } from "../schemas/game-json.ts";
import { waitUntil } from "../services/game-reader.ts";

/**
 * @param game - Any game.
 * @param playerId - Anybody.
 * @returns Whether a reply that was held for them is due: the game needs them, or is over.
 */
export function isDueFor(game: Game, playerId: string): boolean {
  return (
    game.result !== null ||
    SEATS.some((seat) => game.players[seat].playerId === playerId && awaits(game, seat))
  );
}

/**
 * Holds a reply until a game meets a condition, or the time is up.
 * @param context - The services.
 * @param reply - The reply to hold.
 * @param id - The game.
 * @param seconds - The longest to wait.
 * @param isDone - The condition.
 * @returns The game as it then is, or a refusal if it is gone.
 */
export async function waitForGame(
  { ledger, openReplies }: Context,
  reply: FastifyReply,
  id: string,
  seconds: number,
  isDone: (game: Game) => boolean,
): Promise<Game | Refusal> {
  const watch = openReplies.hold(reply, id, seconds);
  const record = await waitUntil(
    watch,
    () => ledger.read(id),
    ({ game }) => isDone(game),
  );
  return record instanceof Refusal ? record : record.game;
}

/**
 * Runs an action and, if the request says `?wait=`, holds the reply until the game needs its player.
 * @param context - The services.
 * @param reply - The reply to hold.
 * @param wait - The longest to wait, in seconds.
 * @param act - The action.
 * @returns What the action gave, and the game as its player should see it.
 * @throws Refused if the action is refused.
 */
export async function actThenWait<Done extends { game: Game; caller: { playerId: string } }>(
  context: Context,
  reply: FastifyReply,
  wait: number | undefined,
  act: () => Promise<Done | Refusal>,
): Promise<[Done, GameJson]> {
  if (wait) context.openReplies.checkRoom(reply);
  const done = orThrow(await act());
  const { playerId } = done.caller;
  let { game } = done;
  if (wait && !isDueFor(game, playerId)) {
    // The action is stored, so whatever befalls the wait, the reply must not say that it failed.
    const later = await waitForGame(context, reply, game.id, wait, (now) =>
      isDueFor(now, playerId),
    ).catch(() => game);
    if (!(later instanceof Refusal)) game = later;
  }
  return [done, gameJson(game, context.clock.downtimeMs, playerId)];
}
