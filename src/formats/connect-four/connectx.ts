// An episode of Kaggle's ConnectX. Each step holds both agents' states, and columns count from 0.
import { z } from "zod";
import { opponentOf, SEATS } from "../../engine/board.ts";
import { connectFour } from "../../engine/connect-four/kind.ts";
import { createRules } from "../../engine/games.ts";
import { leaderBy, type RecordedResult } from "../../engine/recorded-result.ts";
import { type OrRefusal, Refusal } from "../../engine/refusal.ts";
import {
  type ReadableFormat,
  type ReadContext,
  unreadable,
  type VerifiedGame,
  withoutHeader,
} from "../files/format.ts";
import { importSheet } from "../files/scoresheet.ts";
import { beginsWithObject, jsonRecords, parseRecord } from "../json/records.ts";

const NAME = "connectx";
const MAX_STEPS = 300;
/** Any other status is an agent's fault, which loses the game. */
const SOUND_STATUSES = ["ACTIVE", "INACTIVE", "DONE"];

const agent = z.object({
  action: z.unknown().optional(),
  status: z.string(),
  reward: z.number().nullish(),
});
const step = z.tuple([agent, agent]);
const episodeSchema = z.object({
  configuration: z
    .object({ columns: z.int().optional(), rows: z.int().optional(), inarow: z.int().optional() })
    .optional(),
  info: z.object({ TeamNames: z.tuple([z.string(), z.string()]).optional() }).nullish(),
  steps: z.array(z.unknown()).min(1).max(MAX_STEPS).pipe(z.array(step)),
});

type Step = z.output<typeof step>;

export const connectX: ReadableFormat = {
  name: NAME,
  recognises: (head: string): boolean =>
    beginsWithObject(head) &&
    /"(?:inarow|steps|specification)"\s*:/.test(head) &&
    /"inarow"|"connectx"/.test(head),
  open: withoutHeader(jsonRecords(read)),
};

function read(text: string, context: ReadContext): OrRefusal<VerifiedGame> {
  const episode = parseRecord(text, episodeSchema);
  if (episode instanceof Refusal) return episode;
  const { configuration: { columns, rows, inarow } = {}, info, steps } = episode;
  const win = inarow === undefined ? undefined : [{ type: "line", length: inarow }];
  const rules = createRules(connectFour.kind, { width: columns, height: rows, win });
  if (rules instanceof Refusal) return rules;

  const moves: number[] = [];
  for (const [ply, after] of steps.slice(1).entries()) {
    const seat = ply % 2 === 0 ? 0 : 1;
    const { action, status } = after[seat];
    if (steps[ply]?.[seat].status !== "ACTIVE")
      return unreadable(`Step ${ply + 1}: agent ${seat} is not on turn.`);
    if (!SOUND_STATUSES.includes(status)) continue;
    if (typeof action !== "number") return unreadable(`Step ${ply + 1}: the action is no column.`);
    moves.push(action);
  }
  const recordedResult = resultOf(steps.at(-1) as Step);
  return importSheet(
    { format: NAME, rules, names: info?.TeamNames ?? ["", ""], moves, recordedResult },
    { ...context, firstColumn: 0 },
  );
}

function resultOf(last: Step): RecordedResult | undefined {
  const atFault = SEATS.find((seat) => !SOUND_STATUSES.includes(last[seat].status));
  if (atFault !== undefined) {
    const { status } = last[atFault];
    return {
      text: status,
      winner: opponentOf(atFault),
      reason: status === "TIMEOUT" ? "timeout" : undefined,
    };
  }
  if (last.some(({ status }) => status !== "DONE")) return undefined;
  const [first, second] = [last[0].reward ?? 0, last[1].reward ?? 0];
  return { text: `rewards ${first} and ${second}`, winner: leaderBy(first - second) };
}
