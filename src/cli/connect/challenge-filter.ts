import type { Game, Player } from "../../client/index.ts";
import { Refusal } from "../../engine/refusal.ts";
import { gameFromJson } from "../../formats/api/shown-game.ts";
import { variantOf } from "../../formats/files/dialects.ts";
import type { ChallengeFlags } from "./command.ts";

/** @returns The other side of a game in which the reader has, or is offered, a seat. */
export function opponentIn({ players }: Game, playerId: string | undefined): Player {
  return players[0].player === playerId ? players[1] : players[0];
}

/** @returns The flag by which a challenge is declined; null if none does. */
export function decliningFlag(
  game: Game,
  challenger: Player,
  flags: ChallengeFlags,
): string | null {
  const {
    challenges,
    kind,
    from,
    rated,
    casual,
    usualRules,
    minTime = 0,
    maxTime = Infinity,
  } = flags;
  const seconds = game.clock?.initial ?? game.clock?.perMove ?? Infinity;

  const objections = {
    "--no-challenges": !challenges,
    "--kind": kind !== undefined && kind !== game.kind,
    "--from": from?.every((name) => !isNamed(challenger, name)),
    "--rated": rated && !game.rated,
    "--casual": casual && game.rated,
    "--usual-rules": usualRules && !isUsual(game),
    "--min-time": seconds < minTime,
    "--max-time": seconds > maxTime,
  };
  return Object.entries(objections).find(([, objects]) => objects)?.[0] ?? null;
}

/** A username is found in any case, and an id only as it is written. */
function isNamed({ player, username }: Player, name: string): boolean {
  const bare = name.replace(/^@/, "");
  return bare === player || bare.toLowerCase() === username?.toLowerCase();
}

function isUsual(shown: Game): boolean {
  const game = gameFromJson(shown);
  return (
    !(game instanceof Refusal) &&
    variantOf(game.rules) === null &&
    !game.setup.position &&
    shown.ply === 0
  );
}
