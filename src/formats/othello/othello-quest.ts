// A game as Othello Quest's server sends it: alone, or as the argument of a message.
import { z } from "zod";
import { opponentOf, type Seat } from "../../engine/board.ts";
import { readOpening } from "../../engine/opening.ts";
import type { RecordedResult } from "../../engine/recorded-result.ts";
import { type OrRefusal, quote, Refusal } from "../../engine/refusal.ts";
import {
  notPlayed,
  type ReadableFormat,
  type ReadContext,
  unreadable,
  type VerifiedGame,
  withoutHeader,
} from "../files/format.ts";
import { importSheet } from "../files/scoresheet.ts";
import { beginsWithObject, jsonRecords, parseRecord } from "../json/records.ts";
import { othelloRules } from "./variants.ts";

const NAME = "othello-quest";
const QUEST_PASS = "-";
/** The outcome for the side on turn, and its cause: `LOSE:RESIGN`. */
const STATUS = /^(WIN|LOSE|DRAW)(?::(.*))?$/;
const MAX_ENTRIES = 300;

const player = z.object({ name: z.string().optional(), id: z.string().optional() });
const entry = z.object({ m: z.string().optional(), s: z.string().optional() });
const gameSchema = z.object({
  gtype: z.string().optional(),
  created: z.string().optional(),
  finished: z.boolean().optional(),
  players: z.tuple([player, player]).optional(),
  position: z.object({
    size: z.number().optional(),
    startPos: z.string().nullish(),
    moves: z.array(z.unknown()).max(MAX_ENTRIES).pipe(z.array(entry)),
  }),
});
const messageSchema = z.object({ args: z.tuple([z.unknown()]) });
const recordSchema = z.preprocess(
  (json) => messageSchema.safeParse(json).data?.args[0] ?? json,
  gameSchema,
);

export const othelloQuest: ReadableFormat = {
  name: NAME,
  recognises: (head: string): boolean =>
    beginsWithObject(head) &&
    /"gtype"\s*:|"position"\s*:\s*\{[^{}]*"(?:moves|startPos)"\s*:/.test(head),
  open: withoutHeader(jsonRecords(read)),
};

function read(text: string, context: ReadContext): OrRefusal<VerifiedGame> {
  const record = parseRecord(text, recordSchema);
  if (record instanceof Refusal) return record;
  const { gtype = "reversi", created, finished, players, position } = record;
  if (!/^(?:reversi|othello)/i.test(gtype)) return notPlayed(`Quest's game ${quote(gtype)}`);
  const rules = othelloRules({ size: String(position.size ?? "") });
  if (rules instanceof Refusal) return rules;
  const moves = [
    ...rules.notation.split(position.startPos ?? ""),
    ...position.moves.flatMap(({ m }) => (m === QUEST_PASS ? "pass" : (m ?? []))),
  ];
  const opening = readOpening(rules, { moves });
  if (opening instanceof Refusal) return opening;
  const status = position.moves.findLast(({ s }) => s !== undefined)?.s;
  const { turn, result } = opening.end;
  const recordedResult = result ? undefined : readStatus(status, turn);
  if (!result && !recordedResult && (finished || status)) {
    return unreadable("The game is over, but neither its moves nor its status say who won.");
  }
  const nameAt = (seat: Seat): string | undefined => players?.[seat].name ?? players?.[seat].id;
  const names = [nameAt(0), nameAt(1)] as const;
  return importSheet({ format: NAME, rules, names, date: created, moves, recordedResult }, context);
}

function readStatus(text: string | undefined, turn: Seat): RecordedResult | undefined {
  const [status, outcome, cause = ""] = STATUS.exec(text ?? "") ?? [];
  if (status === undefined) return undefined;
  if (outcome === "DRAW") return { text: status, winner: null };
  const winner = outcome === "WIN" ? turn : opponentOf(turn);
  return { text: status, winner, reason: cause.startsWith("TIME") ? "timeout" : undefined };
}
