// A tournament's word on a game: it ends one that is in play, and is noted on one that is over.
import type { Result } from "../rules.ts";
import type { Change, Ruling } from "./events.ts";
import type { Game } from "./game.ts";

/** @returns The result that an export gives: the tournament's, where that has overruled the game's own. */
export function officialResult({ result, ruling }: Game): Result | null {
  if (!ruling) return result;
  const { winner, score } = ruling;
  return { winner, reason: "adjudication", ...(score && { score }) };
}

/** @returns Whether a ruling says nothing that the result does not. */
export function isConfirmedBy(result: Result | null, { winner, score }: Ruling): boolean {
  if (!result || result.reason === "aborted" || result.winner !== winner) return false;
  return !score || String(score) === String(result.score);
}

/** @returns The events that make a ruling the game's official result; none if it is that already. */
export function rulingEvents(game: Game, { winner, score }: Ruling, at: number): Change[] {
  const overruled = { type: "overruled", at, winner, score } as const;
  if (!game.result) return [{ type: "adjudicated", at, winner }, ...(score ? [overruled] : [])];
  const isNoted = game.ruling
    ? game.ruling.winner === winner && String(game.ruling.score) === String(score)
    : isConfirmedBy(game.result, overruled);
  return isNoted ? [] : [overruled];
}
