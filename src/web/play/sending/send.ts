import type { Game } from "flipdrop/client";
import { expectEvent } from "../../live/live.ts";

/** A way to carry out a move, an offer or a resignation. It may make the request more than once. */
export type Send = (request: () => Promise<Game>) => Promise<Game>;

/** Makes the request, and makes sure that its outcome is shown. A refusal is final. */
export async function sendOnce(request: () => Promise<Game>): Promise<Game> {
  const game = await request();
  expectEvent(game);
  return game;
}
