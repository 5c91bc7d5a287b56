import { officialResult } from "../../engine/game/ruling.ts";
// What the formats of other programs hold: who played, the moves, and the result.

import type { BySeat, Seat } from "../../engine/board.ts";
import { positionKey } from "../../engine/board-text.ts";
import { createGame } from "../../engine/game/create.ts";
import { type Ended, type GameEvent, isPlay } from "../../engine/game/events.ts";
import { evolve, replay } from "../../engine/game/evolve.ts";
import type { Game } from "../../engine/game/game.ts";
import { label } from "../../engine/label.ts";
import { type MoveRun, type PositionText, readPosition } from "../../engine/opening.ts";
import { nameOf } from "../../engine/players.ts";
import { endingFor, type RecordedResult } from "../../engine/recorded-result.ts";
import { type OrRefusal, quote, Refusal } from "../../engine/refusal.ts";
import { PASS, type Rules } from "../../engine/rules.ts";
import { plainMoves } from "./columns.ts";
import { dateOf, readDate } from "./dates.ts";
import type { Occasion } from "./format.ts";
import { type ReadContext, unreadable, type VerifiedGame } from "./format.ts";

/** A scoresheet's metadata. */
export interface Heading {
  readonly names?: BySeat<string | undefined>;
  readonly event?: string | undefined;
  readonly date?: string | undefined;
  readonly site?: string | undefined;
  readonly round?: string | undefined;
}

/** A game as a file gives it. Nothing in it has been checked. */
export interface Scoresheet extends Heading {
  readonly format: string;
  readonly rules: Rules;
  readonly position?: PositionText | undefined;
  readonly moves: MoveRun["entries"];
  /** The recorded seat of each move that is not a pass, in formats that have it. */
  readonly movers?: readonly Seat[];
  readonly recordedResult?: RecordedResult | undefined;
  /** Set if the program that wrote it is known to misstate the result of a finished board. */
  readonly misstatesResults?: boolean;
  /** Set if the recorded result is a ruling, which need not be the one that the moves reach. */
  readonly isRuled?: boolean;
  /** Set if the record can be trusted only where the moves finish the game: why that is. */
  readonly unlessFinished?: Refusal | undefined;
}

/** What programs write for a name that they do not know. */
const UNKNOWN = /^\?*$/;

/**
 * Plays a scoresheet through.
 * @returns The game, or a refusal that names the first fault.
 */
export function importSheet(sheet: Scoresheet, context: ReadContext): OrRefusal<VerifiedGame> {
  const { id, owner, now } = context;
  const { format, rules, recordedResult, names = ["", ""] } = sheet;
  const moves = plainMoves(sheet.moves, sheet, context);
  if (moves instanceof Refusal) return moves;
  const words = readLabels([
    ...names,
    sheet.event,
    readDate(sheet.date ?? ""),
    sheet.site,
    sheet.round,
  ]);
  if (words instanceof Refusal) return words;
  const [first, second, event, date, site, round] = words;
  const log = createGame(
    {
      kind: rules.kind,
      rules: rules.settings,
      players: [{ name: first }, { name: second }],
      position: isUsualStart(rules, sheet.position) ? undefined : sheet.position,
      moves,
      imported: { format, event, date, site, round },
    },
    owner,
    now,
  );
  if (log instanceof Refusal) return log;

  const game = replay(id, log);
  const fault = checkMovers(game, sheet.movers) ?? (game.result ? null : sheet.unlessFinished);
  if (fault) return fault;
  if (!recordedResult || (game.result && sheet.misstatesResults)) return { game, log };
  const { winner, score } = recordedResult;
  const ending =
    game.result && sheet.isRuled
      ? ({ type: "overruled", winner, score } as const)
      : endingFor(rules, game.position, recordedResult);
  if (ending instanceof Refusal) return ending;
  if (!ending) return { game, log };
  const end = { ...ending, at: now.at };
  return { game: evolve(game, end), log: [...log, end] };
}

/** Returns a game's names, event and date, for export. */
export function headingOf(
  game: Game,
  occasion?: Occasion,
): Heading & { readonly names: BySeat<string> } {
  const { players, setup } = game;
  return {
    names: [nameOf(players[0], 0), nameOf(players[1], 1)],
    event: setup.imported?.event ?? setup.tag,
    date: dateOf(game),
    site: setup.imported?.site,
    round: setup.imported?.round,
    ...occasion,
  };
}

/** Returns the moves to export. Other programs expect no passes, and only a last one needs writing. */
export function withoutImpliedPasses({ line }: Game): Game["line"] {
  return line.filter(({ move }, index) => move !== PASS || index === line.length - 1);
}

/** Returns a game's official result as `34-30`, `1-0`, `0-1` or `1/2-1/2`; or `*` if it has none. */
export function writePoints(game: Game, log: readonly GameEvent[]): string {
  const result = officialResult(game);
  if (!result || result.reason === "aborted") return "*";
  const ending = log.findLast((event): event is Ended => isPlay(event) && "score" in event);
  const score = game.ruling ? result.score : (result.score ?? ending?.score);
  if (score) return score.join("-");
  if (result.winner === null) return "1/2-1/2";
  return result.winner === 0 ? "1-0" : "0-1";
}

/**
 * Returns whether play begins from the standard start position.
 * @param text - A start position, if one is given.
 */
export function isUsualStart(rules: Rules, text: PositionText | undefined): boolean {
  if (!text) return true;
  const given = readPosition(rules, text);
  return !(given instanceof Refusal) && positionKey(given) === positionKey(rules.start);
}

function readLabels(texts: readonly (string | undefined)[]): OrRefusal<(string | undefined)[]> {
  const labels: (string | undefined)[] = [];
  for (const text of texts) {
    const line = text?.replace(/[\t\r\n]+/g, " ").trim() ?? "";
    const error = UNKNOWN.test(line) ? undefined : label.safeParse(line).error;
    if (error) return unreadable(`${quote(line)} cannot be kept. ${error.issues[0]?.message}.`);
    // A copy, since a slice would keep the whole file in memory for as long as the game is.
    labels.push(UNKNOWN.test(line) ? undefined : structuredClone(line));
  }
  return labels;
}

function checkMovers({ line, players, rules }: Game, movers?: readonly Seat[]): Refusal | null {
  if (!movers) return null;
  const placed = line.filter(({ move }) => move !== PASS);
  const wrong = placed.find(({ seat }, index) => seat !== movers[index]);
  if (!wrong) return null;
  return new Refusal(
    "illegal_move",
    `Move ${line.indexOf(wrong) + 1}: ${rules.notation.spell(wrong.move)} is given to the wrong side. It is ${players[wrong.seat].color}'s turn.`,
  );
}
