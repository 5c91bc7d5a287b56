// A game as NBoard's `set game` has it: GGF on one line, with the clocks.
import type { BySeat } from "../../engine/board.ts";
import type { Game } from "../../engine/game/game.ts";
import { LOCAL_ID, LocalGame, localMoment, orRulesError } from "../../engine/local-game.ts";
import { assertAccepted } from "../../engine/refusal.ts";
import { ggf } from "../../formats/othello/ggf.ts";
import { clockText } from "./nboard-clocks.ts";

/** How our own engine names itself. */
export const OWN_GREETING = "set myname Flipdrop";

/** A game that is being stepped through keeps the result and names of the whole, which need not fit it. */
const NOT_THE_POSITION = /(?<=[;\]])\s*(?:RE|PB|PW|PC|DT)\[[^\]]*\]/g;

/**
 * @param game - Of Othello.
 * @param remainingMs - Is written as each side's whole clock, in whole seconds, which is all that GGF has.
 */
export function writeNBoardGame(game: Game, remainingMs: BySeat<number> | undefined): string {
  const clocks = remainingMs
    ? `TB[${clockText(remainingMs[0])}]TW[${clockText(remainingMs[1])}]`
    : "";
  return assertAccepted(ggf.write(game, [])).trim().replace("BO[", `${clocks}BO[`);
}

/**
 * @throws RulesError if it cannot be read or played.
 */
export function readNBoardGame(text: string): LocalGame {
  const record = text.trim().replace(NOT_THE_POSITION, "");
  const { reader } = orRulesError(ggf.open(record));
  const { game, log } = orRulesError(
    reader.read(record, { id: LOCAL_ID, owner: LOCAL_ID, now: localMoment() }),
  );
  return LocalGame.fromLog(log, game);
}
