// The `?wait=` of actions: the reply is held until the game needs the player again.

import type { FastifyReply } from "fastify";
import type { Game } from "../../../engine/game/game.ts";
import type { GameJson } from "../../../formats/api/game-schema.ts";
import type { HttpServer } from "../../platform/http/http-server.ts";
import { serialised } from "../../platform/http/replies/json-replies.ts";
import { awaitedPlayers } from "../listings.ts";
import type { Games } from "../services/games.ts";
import type { Acted } from "../services/playing/play.ts";
import type { Reader } from "../services/reading/presenter.ts";

/** @returns Whether a reply that was held for that player is due: the game needs them, or is over. */
export function isDueFor(game: Game, playerId: string): boolean {
  return game.result !== null || awaitedPlayers(game).includes(playerId);
}

/** A request for an action, with what its reply has besides the game. */
interface WaitedAction<Done extends Acted, Extra> {
  /** The longest to wait, in seconds, and what to show with the game. */
  readonly query: { readonly wait?: number | undefined } & Pick<Reader, "include">;
  act(): Promise<Done>;
  extras?(done: Done): Extra;
}

/**
 * Runs an action and then, if the request says `?wait=`, holds the reply.
 * @returns The game as its player should see it.
 */
export function actThenWait<Done extends Acted, Extra extends object = object>(
  { reader, presenter }: Games,
  { openReplies }: HttpServer,
  reply: FastifyReply,
  { query: { wait, include }, act, extras }: WaitedAction<Done, Extra>,
): Promise<GameJson & Extra> {
  // It is given JSON and not the game, which thousands of waiting replies must not keep in memory.
  const hold = (
    asStored: GameJson,
    extra: Extra | undefined,
    playerId: string,
    seconds: number,
  ): Promise<GameJson & Extra> =>
    openReplies
      .poll(reply, {
        topic: asStored.id,
        seconds,
        read: () => reader.get(asStored.id),
        isDone: (game) => isDueFor(game, playerId),
      })
      // The action is stored, so whatever befalls the wait, the reply must not say that it failed.
      .then(
        (game) => presenter.json(game, { playerId, include }),
        () => asStored,
      )
      .then((json) => withExtras(extra, json));

  if (wait) openReplies.reserve(reply);
  const answer = (done: Done): Promise<GameJson & Extra> | (GameJson & Extra) => {
    const { playerId } = done.caller;
    const json = presenter.json(done.game, { playerId, include });
    const extra = extras?.(done);
    return wait && !isDueFor(done.game, playerId)
      ? hold(json, extra, playerId, wait)
      : serialised(reply, withExtras(extra, json));
  };
  return act().then((done) => presenter.load(done.game)?.then(() => answer(done)) ?? answer(done));
}

/** The extras come first, so that a token is not lost below the board. */
function withExtras<Extra extends object>(
  extra: Extra | undefined,
  json: GameJson,
): GameJson & Extra {
  return (extra ? Object.assign(extra, json) : json) as GameJson & Extra;
}
