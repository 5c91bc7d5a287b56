// A game as NBoard's `set game` has it: GGF on one line, with the clocks.
import type { BySeat } from "../../engine/board.ts";
import { MS_PER_SECOND } from "../../engine/clock.ts";
import type { Game } from "../../engine/game/game.ts";
import { LOCAL_ID, LocalGame, localMoment, orRulesError } from "../../engine/local-game.ts";
import { assertAccepted } from "../../engine/refusal.ts";
import { ggf } from "../../formats/othello/ggf.ts";

/** How our own engine names itself. */
export const OWN_GREETING = "set myname Flipdrop";

const SECONDS_PER_MINUTE = 60;
/** A game that is being stepped through keeps the result and names of the whole, which need not fit it. */
const NOT_THE_POSITION = /(?<=[;\]])\s*(?:RE|PB|PW|PC|DT)\[[^\]]*\]/g;
const CLOCK = /(?<=[;\]])\s*T([IBW])\[(\d+(?::\d+)*)/g;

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
 * @returns The game, and each side's time if it has a clock.
 * @throws RulesError if it cannot be read or played.
 */
export function readNBoardGame(text: string): { game: LocalGame; clocksMs: BySeat<number> } {
  const record = text.trim().replace(NOT_THE_POSITION, "");
  const { reader } = orRulesError(ggf.open(record));
  const { game, log } = orRulesError(
    reader.read(record, { id: LOCAL_ID, owner: LOCAL_ID, now: localMoment() }),
  );
  const clocks = new Map(
    Array.from(record.matchAll(CLOCK), ([, side, time = ""]) => [side, msOf(time)]),
  );
  // NBoard writes a game without clocks as one of no time at all.
  const bothMs = clocks.get("I") || Infinity;
  return {
    game: LocalGame.fromLog(log, game),
    clocksMs: [clocks.get("B") ?? bothMs, clocks.get("W") ?? bothMs],
  };
}

function clockText(ms: number): string {
  const seconds = Math.floor(ms / MS_PER_SECOND);
  return `${Math.floor(seconds / SECONDS_PER_MINUTE)}:${String(seconds % SECONDS_PER_MINUTE).padStart(2, "0")}`;
}

function msOf(time: string): number {
  return (
    time.split(":").reduce((seconds, part) => seconds * SECONDS_PER_MINUTE + Number(part), 0) *
    MS_PER_SECOND
  );
}
