// What the formats of other programs hold: who played, the moves, and the result.
import type { BySeat, Seat } from "../../engine/board.ts";
import { writeBoard } from "../../engine/board-text.ts";
import { createGame } from "../../engine/game/create.ts";
import { evolve, replay } from "../../engine/game/evolve.ts";
import type { Game } from "../../engine/game/game.ts";
import { label } from "../../engine/label.ts";
import { type MovesText, type PositionText, readPosition } from "../../engine/opening.ts";
import { nameOf } from "../../engine/players.ts";
import { type OrRefusal, quote, Refusal } from "../../engine/refusal.ts";
import { PASS, type Rules } from "../../engine/rules.ts";
import { dateOf, readDate } from "./dates.ts";
import { type ImportContext, unreadable, type VerifiedGame } from "./format.ts";
import { endEventFor, type RecordedResult } from "./recorded-result.ts";

/** A scoresheet's metadata. */
export interface Heading {
  readonly names?: BySeat<string | undefined>;
  readonly event?: string | undefined;
  readonly date?: string | undefined;
}

/** A game as a file gives it. Nothing in it has been checked. */
export interface Scoresheet extends Heading {
  readonly format: string;
  readonly rules: Rules;
  readonly position?: PositionText | undefined;
  readonly moves: MovesText;
  /** The recorded seat of each move that is not a pass, in formats that have it. */
  readonly movers?: readonly Seat[];
  readonly recordedResult?: RecordedResult | undefined;
}

/** What programs write for a name that they do not know. */
const UNKNOWN = /^\?*$/;

/**
 * Plays a scoresheet through.
 * @returns The game, or a refusal that names the first fault.
 */
export function importSheet(
  sheet: Scoresheet,
  { id, owner, now }: ImportContext,
): OrRefusal<VerifiedGame> {
  const { format, rules, moves, recordedResult } = sheet;
  const words = readLabels([...(sheet.names ?? ["", ""]), sheet.event, readDate(sheet.date ?? "")]);
  if (words instanceof Refusal) return words;
  const [first, second, event, date] = words;
  const log = createGame(
    {
      kind: rules.kind,
      rules: rules.settings,
      players: [{ name: first }, { name: second }],
      position: isUsualStart(rules, sheet.position) ? undefined : sheet.position,
      moves,
      imported: { format, event, date },
    },
    owner,
    now,
  );
  if (log instanceof Refusal) return log;

  const game = replay(id, log);
  const end =
    checkMovers(game, sheet.movers) ??
    (recordedResult ? endEventFor(game, recordedResult, now.at) : null);
  if (end instanceof Refusal) return end;
  return end ? { game: evolve(game, end), log: [...log, end] } : { game, log };
}

/** Returns a game's names, event and date, for export. */
export function headingOf(game: Game): Heading & { readonly names: BySeat<string> } {
  const { players, setup } = game;
  return {
    names: [nameOf(players[0], 0), nameOf(players[1], 1)],
    event: setup.imported?.event ?? setup.tag,
    date: dateOf(game),
  };
}

/**
 * Returns whether play begins from the standard start position.
 * @param text - A start position, if one is given.
 */
export function isUsualStart(rules: Rules, text: PositionText | undefined): boolean {
  if (!text) return true;
  const given = readPosition(rules, text);
  if (given instanceof Refusal || given.turn !== rules.start.turn) return false;
  return String(writeBoard(given.board)) === String(writeBoard(rules.start.board));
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
