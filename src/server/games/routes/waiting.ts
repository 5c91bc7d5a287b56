import { serialised } from "../../platform/http/replies/json-replies.ts";
// The `?wait=` of actions: the reply is held until the game needs the player again.

import type { FastifyReply } from "fastify";
import type { Game } from "../../../engine/game/game.ts";
import type { GameJson } from "../../../formats/api/game-schema.ts";
import type { HttpServer } from "../../platform/http/http-server.ts";
import { awaitedPlayers } from "../listings.ts";
import type { Games } from "../services/games.ts";
import type { Acted } from "../services/playing/play.ts";
import { type Reader, readerOf } from "../services/reading/presenter.ts";

/** @returns Whether a reply that was held for that player is due: the game needs them, or is over. */
export function isDueFor(game: Game, playerId: string): boolean {
  return game.result !== null || awaitedPlayers(game).includes(playerId);
}

/** A request for an action, with what its reply has besides the game. */
interface WaitedAction<Extra> {
  /** The longest to wait, in seconds, and what to show with the game. */
  readonly query: { readonly wait?: number | undefined } & Pick<Reader, "include">;
  act(): Promise<Acted>;
  extras?(done: Acted): Extra;
}

/**
 * Runs an action and then, if the request says `?wait=`, holds the reply.
 * @returns The game as its player should see it. The extras come first, so that a token is not lost below the board.
 */
export async function actThenWait<Extra extends object>(
  games: Games,
  http: HttpServer,
  reply: FastifyReply,
  { query: { wait, include }, act, extras }: WaitedAction<Extra>,
): Promise<GameJson & Extra> {
  if (wait) http.openReplies.reserve(reply);
  const done = await act();
  const loading = games.presenter.load(done.game);
  if (loading) await loading;
  const { playerId } = done.caller;
  const reader = readerOf(done.caller, include);
  const extra = extras?.(done);
  const show = (game: Game): GameJson & Extra => {
    const json = games.presenter.json(game, reader);
    return (extra ? Object.assign({}, extra, json) : json) as GameJson & Extra;
  };
  const asStored = show(done.game);
  if (!wait || isDueFor(done.game, playerId)) return serialised(reply, asStored);
  // No callback refers to the game itself, which thousands of waiting replies must not keep in memory.
  const due = http.openReplies.poll(reply, {
    topic: asStored.id,
    seconds: wait,
    read: () => games.reader.get(asStored.id),
    isDone: (game) => isDueFor(game, playerId),
  });
  // The action is stored, so whatever befalls the wait, the reply must not say that it failed.
  return due.then(show, () => asStored);
}
