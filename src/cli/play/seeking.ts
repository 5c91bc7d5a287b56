// `play --seek`: finds an opponent who wants the same game.
import { type Game, type KindDescription, type NewSeek, USUAL_SEEK } from "../../client/index.ts";
import { UserError } from "../../user-error.ts";
import { clockFromFlags } from "../options/clock-options.ts";
import { rulesFromFlags } from "../options/rule-flags.ts";
import { describeSeek } from "../output/wording.ts";
import type { NewGameContext } from "./new-game.ts";
import type { GameOptions } from "./options.ts";
import { toFlagError } from "./request.ts";

/**
 * @param signal - Ends the seek.
 * @returns The game, once there is an opponent.
 * @throws UserError or FlipdropError if the flags make no game.
 */
export async function seekGame(
  kind: KindDescription,
  flags: GameOptions,
  { client, screen }: Pick<NewGameContext, "client" | "screen">,
  signal: AbortSignal,
): Promise<Game> {
  const { name, pool, rated } = flags;
  const seek = {
    kind: kind.kind,
    rules: { ...rulesFromFlags(flags), ...flags.rules },
    clock: clockFromFlags(flags) ?? pool?.clock ?? USUAL_SEEK.clock,
    rated: rated ?? pool !== undefined,
    pool: pool?.pool,
    name,
  } as NewSeek;
  if (seek.rated && (await client.me.get()).username === null)
    throw new UserError(
      `A rated game needs a username. Take one with: flipdrop me username NAME --server ${client.baseUrl}`,
    );
  screen.say(`Waiting for an opponent: ${describeSeek(seek)}. Ctrl-C stops.`);
  return client.seeks.find(seek, { signal }).catch((error: unknown) => {
    throw toFlagError(error, kind, flags);
  });
}
